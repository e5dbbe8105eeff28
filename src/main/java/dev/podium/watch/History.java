package dev.podium.watch;

import static java.util.Objects.requireNonNull;

import dev.podium.board.Board;
import dev.podium.board.BoardId;
import dev.podium.board.Timing;
import dev.podium.window.Grid;
import dev.podium.window.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The newest boards and their revisions, within a budget of memory. Any thread may use it. */
public final class History {
  /** Of a longer board, only the best are kept. */
  static final int MOST_ENTRIES = 100;

  private static final int CORRECTIONS_KEPT = 5;
  private static final int GROUP_BYTES = 160;
  private static final int MOST_SEARCHED = 20_000;

  /** How much is kept, and how many boards were dropped to make room. */
  public record Size(int boards, int groups, long dropped) {}

  private final long budgetBytes;
  private final Gaps gaps;
  private final NavigableMap<String, NavigableMap<Span, Stored>> groups = new TreeMap<>();
  private final NavigableSet<Stored> byAge =
      new TreeSet<>(
          Comparator.<Stored>comparingLong(each -> each.age).thenComparing(each -> each.id));
  private final Deque<BoardId> corrected = new ArrayDeque<>();
  private @Nullable Span newestEnded;
  private @Nullable Span endedForAll;
  private long bytes;
  private long dropped;
  private long version;

  History(long budgetBytes, @Nullable Grid grid) {
    this.budgetBytes = budgetBytes;
    this.gaps = new Gaps(grid);
  }

  synchronized void add(Board board) {
    version++;
    BoardId id = board.id();
    Stored stored = find(id);
    if (board.timing() == Timing.WITHDRAWN) {
      if (stored != null && stored.step().newest().board().revision() <= board.revision()) {
        remove(stored);
      }
      return;
    }
    if (stored == null) {
      stored = insert(id);
    }
    bytes -= stored.bytes();
    stored.add(board);
    bytes += stored.bytes();
    note(board);
    while (bytes > budgetBytes && byAge.size() > 1) {
      remove(byAge.first());
      dropped++;
    }
  }

  /** Every board up to this window has come, so a group with none there had no events. */
  synchronized void endedThrough(Span window) {
    if (endedForAll == null || window.end() > endedForAll.end()) {
      endedForAll = window;
      version++;
    }
  }

  /** The last window of time, of any group, whose board is not early. */
  synchronized @Nullable Span newestEnded() {
    return newestEnded;
  }

  synchronized void clear() {
    groups.clear();
    byAge.clear();
    corrected.clear();
    newestEnded = null;
    endedForAll = null;
    bytes = 0;
    dropped = 0;
    version++;
  }

  /** Rises with every change. */
  public synchronized long version() {
    return version;
  }

  public synchronized Size size() {
    return new Size(byAge.size(), groups.size(), dropped);
  }

  /** The first groups, in order, whose names hold a text in any letter case. */
  public List<String> groups(String search, int limit) {
    List<String> all;
    synchronized (this) {
      all = List.copyOf(groups.keySet());
    }
    String wanted = search.toLowerCase(Locale.ROOT);
    return all.stream()
        .filter(name -> name.toLowerCase(Locale.ROOT).contains(wanted))
        .limit(limit)
        .toList();
  }

  /** All groups if there are no more than {@code limit}, or else those with the newest boards. */
  public synchronized List<String> leadingGroups(int limit) {
    if (groups.size() <= limit) {
      return List.copyOf(groups.keySet());
    }
    return byAge.descendingSet().stream()
        .limit(MOST_SEARCHED)
        .map(each -> each.id.group())
        .distinct()
        .limit(limit)
        .sorted()
        .toList();
  }

  /** The boards that late events changed last, newest first. */
  public synchronized List<Step> corrections() {
    return corrected.stream().map(this::find).filter(Objects::nonNull).map(Stored::step).toList();
  }

  /** The newest boards of all groups that end by a bound, oldest first. */
  public synchronized List<Step> newest(long until, int limit) {
    List<Step> steps = new ArrayList<>();
    byAge.descendingSet().stream()
        .filter(each -> each.id.window().end() <= until)
        .limit(limit)
        .forEach(each -> steps.add(each.step()));
    Collections.reverse(steps);
    return steps;
  }

  /** Up to {@code limit} steps of a group's timeline that end by a bound, oldest first. */
  public synchronized List<Step> upTo(String group, long until, int limit) {
    return steps(group).upTo(until, limit);
  }

  /** Up to {@code limit} steps of a group's timeline that end after a bound, oldest first. */
  public synchronized List<Step> after(String group, long from, int limit) {
    return steps(group).after(from, limit);
  }

  /** The end of the step that stands for the present. */
  public synchronized long present(String group) {
    return steps(group).present();
  }

  private Steps steps(String group) {
    return new Steps(
        groups.getOrDefault(group, Collections.emptyNavigableMap()), gaps, endedForAll);
  }

  private @Nullable Stored find(BoardId id) {
    NavigableMap<Span, Stored> boards = groups.get(id.group());
    return boards == null ? null : boards.get(id.window());
  }

  private Stored insert(BoardId id) {
    // Positions start from 0 in each group, so they say nothing of age.
    Stored stored =
        new Stored(id, id.window().axis() == Span.Axis.TIME ? id.window().end() : version);
    NavigableMap<Span, Stored> boards =
        groups.computeIfAbsent(id.group(), group -> new TreeMap<>());
    bytes += stored.bytes() + (boards.isEmpty() ? GROUP_BYTES : 0);
    boards.put(id.window(), stored);
    byAge.add(stored);
    return stored;
  }

  private void remove(Stored stored) {
    NavigableMap<Span, Stored> boards = requireNonNull(groups.get(stored.id.group()));
    boards.remove(stored.id.window());
    byAge.remove(stored);
    bytes -= stored.bytes();
    if (boards.isEmpty()) {
      groups.remove(stored.id.group());
      bytes -= GROUP_BYTES;
    }
  }

  private void note(Board board) {
    Span window = board.window();
    if (board.timing() != Timing.EARLY
        && window.axis() == Span.Axis.TIME
        && (newestEnded == null || window.end() > newestEnded.end())) {
      newestEnded = window;
    }
    if (board.timing() == Timing.LATE) {
      corrected.remove(board.id());
      corrected.addFirst(board.id());
      if (corrected.size() > CORRECTIONS_KEPT) {
        corrected.removeLast();
      }
    }
  }
}
