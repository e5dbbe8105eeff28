package dev.podium.watch;

import dev.podium.time.Timeline;
import dev.podium.window.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/** One group's timeline: its boards, with the empty runs between and after them. */
record Steps(NavigableMap<Span, Stored> boards, Gaps gaps, @Nullable Span endedForAll) {
  List<Step> upTo(long until, int limit) {
    List<Step> steps = new ArrayList<>();
    for (Stored stored : boards.headMap(lastEnding(until), true).descendingMap().values()) {
      if (steps.size() >= limit) {
        break;
      }
      Span gap = gapAfter(stored);
      if (gap != null && gap.end() <= until) {
        steps.add(new Step(gap, List.of()));
      }
      if (steps.size() < limit) {
        steps.add(stored.step());
      }
    }
    Collections.reverse(steps);
    return steps;
  }

  List<Step> after(long from, int limit) {
    Span before = boards.floorKey(lastEnding(from));
    List<Step> steps = new ArrayList<>();
    for (Stored stored : (before == null ? boards : boards.tailMap(before, true)).values()) {
      if (steps.size() >= limit) {
        break;
      }
      if (stored.id.window().end() > from) {
        steps.add(stored.step());
      }
      Span gap = gapAfter(stored);
      if (gap != null && gap.end() > from && steps.size() < limit) {
        steps.add(new Step(gap, List.of()));
      }
    }
    return steps;
  }

  /**
   * The last step, unless it is early. Many overlapping windows may be open, the last with only a
   * moment's events, so the present is the first of those that hold the newest events.
   */
  long present() {
    if (boards.isEmpty()) {
      return Timeline.END;
    }
    Stored last = boards.lastEntry().getValue();
    Span gap = gapAfter(last);
    if (gap != null) {
      return gap.end();
    }
    long end = last.id.window().end();
    for (Stored stored : boards.descendingMap().values()) {
      if (!stored.isEarly() || stored.id.window().end() <= last.id.window().start()) {
        break;
      }
      end = stored.id.window().end();
    }
    return end;
  }

  private @Nullable Span gapAfter(Stored stored) {
    Span window = stored.id.window();
    Span next = boards.higherKey(window);
    if (next != null) {
      return gaps.between(window, next);
    }
    return endedForAll == null ? null : gaps.after(window, endedForAll);
  }

  private static Span lastEnding(long end) {
    return Span.ofTime(Long.MAX_VALUE, end);
  }
}
