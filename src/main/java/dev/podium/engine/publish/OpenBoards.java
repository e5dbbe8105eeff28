package dev.podium.engine.publish;

import dev.podium.board.BoardId;
import dev.podium.window.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The boards that are not final. */
final class OpenBoards {
  private final Map<BoardId, OpenBoard> byId = new HashMap<>();
  private final boolean merging;

  /** Kept only where windows merge. */
  private final Map<String, TreeMap<Span, OpenBoard>> byGroup = new HashMap<>();

  OpenBoards(boolean merging) {
    this.merging = merging;
  }

  @Nullable OpenBoard get(BoardId id) {
    return byId.get(id);
  }

  OpenBoard open(BoardId id) {
    OpenBoard board = new OpenBoard(id);
    byId.put(id, board);
    if (merging) {
      byGroup.computeIfAbsent(id.group(), group -> new TreeMap<>()).put(id.window(), board);
    }
    return board;
  }

  void remove(BoardId id) {
    byId.remove(id);
    byGroup.computeIfPresent(
        id.group(),
        (group, boards) -> {
          boards.remove(id.window());
          return boards.isEmpty() ? null : boards;
        });
  }

  /** The other boards of the group whose windows overlap this one, where windows merge. */
  List<OpenBoard> overlapping(BoardId id) {
    List<OpenBoard> found = new ArrayList<>();
    TreeMap<Span, OpenBoard> boards = byGroup.get(id.group());
    Span window = id.window();
    if (boards != null) {
      Span before = new Span(window.axis(), window.start(), window.start());
      for (OpenBoard board : boards.tailMap(before, false).values()) {
        if (board.id.window().start() >= window.end()) {
          break;
        }
        found.add(board);
      }
    }
    return found;
  }

  boolean isEmpty() {
    return byId.isEmpty();
  }

  void forEach(Consumer<OpenBoard> action) {
    byId.values().forEach(action);
  }
}
