package dev.podium.watch;

import dev.podium.board.Board;
import dev.podium.rank.Entry;
import dev.podium.window.Span;
import java.util.List;

/**
 * A step of one group's timeline: a window with a board, or a run of windows with none.
 *
 * @param revisions oldest first; empty where there were no events
 */
public record Step(Span window, List<Revision> revisions) {
  public boolean isEmpty() {
    return revisions.isEmpty();
  }

  public Revision newest() {
    return revisions.get(revisions.size() - 1);
  }

  public List<Entry> entries() {
    return isEmpty() ? List.of() : newest().board().entries();
  }

  /** What the newest revision changed. All of a first one is new. */
  public List<Revision.Difference> lastChange() {
    Board board = newest().board();
    Revision nothing = new Revision(new Board(board.id(), board.timing(), 0, List.of()), 0);
    return newest().since(revisions.size() > 1 ? revisions.get(revisions.size() - 2) : nothing);
  }
}
