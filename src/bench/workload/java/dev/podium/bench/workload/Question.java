package dev.podium.bench.workload;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What is asked of the orders.
 *
 * @param perUser true for a board for each user
 */
public record Question(
    Window window, Score score, boolean perUser, int top, Rank rank, @Nullable Keep keep)
    implements Serializable {
  /** More than any workload has keys. */
  public static final int ALL = 10_000_000;

  static Question of(Window window) {
    return new Question(window, Score.COUNT, false, Workload.TOP, Rank.ROW, null);
  }

  Question by(Score score) {
    return new Question(window, score, perUser, top, rank, keep);
  }

  Question forEachUser() {
    return new Question(window, score, true, top, rank, keep);
  }

  Question listingAll() {
    return new Question(window, score, perUser, ALL, rank, keep);
  }

  Question ranked(Rank rank) {
    return new Question(window, score, perUser, top, rank, keep);
  }

  Question keeping(Keep keep) {
    return new Question(window, score, perUser, top, rank, keep);
  }

  /** True if the answer depends on the order of lines with equal times. */
  public boolean needsLineOrder() {
    return window instanceof Window.Count || keep instanceof Keep.Last;
  }

  /** As options of {@code podium top}. */
  public List<String> options() {
    List<String> words = new ArrayList<>(List.of("--window=" + window.spec()));
    if (score != Score.COUNT) {
      words.add("--by=" + score.spec);
    }
    if (perUser) {
      words.add("--group=user");
    }
    if (top == ALL) {
      words.add("--top=all");
    }
    if (rank != Rank.ROW) {
      words.add("--rank=" + rank.name().toLowerCase(Locale.ROOT));
    }
    if (keep != null) {
      words.add("--keep=" + keep.spec());
    }
    return words;
  }
}
