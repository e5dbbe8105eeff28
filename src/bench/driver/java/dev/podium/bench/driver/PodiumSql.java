package dev.podium.bench.driver;

import dev.podium.bench.workload.Question;
import dev.podium.bench.workload.Window;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A question as a query for {@code podium sql}, with the columns of Podium's CSV. */
final class PodiumSql {
  private PodiumSql() {}

  static String of(Question question) {
    boolean global = question.window() instanceof Window.Global;
    String board =
        (global ? "" : "window_start, window_end") + (question.perUser() ? ", `user`" : "");
    return """
        SELECT %1$s, %2$s AS board_group, place, currency, score FROM (
          SELECT *, %3$s AS place FROM (SELECT %4$s, %5$s AS score FROM %6$s GROUP BY %4$s))
        WHERE place <= %7$d
        """
        .formatted(
            global ? "NULL AS board_start, NULL AS board_end" : "window_start, window_end",
            question.perUser() ? "`user`" : "NULL",
            question.rank().sql(global ? "" : "PARTITION BY " + board),
            global ? "currency" : board + ", currency",
            question.score().sql,
            windowed(question.window()),
            question.top());
  }

  private static String windowed(Window window) {
    if (window instanceof Window.Sliding sliding) {
      return table("HOP", "", sliding.slide(), sliding.size());
    }
    if (window instanceof Window.Cumulate cumulate) {
      return table("CUMULATE", "", cumulate.step(), cumulate.period());
    }
    return window instanceof Window.Session session
        ? table("SESSION", " PARTITION BY `user`", session.gap())
        : "orders";
  }

  private static String table(String function, String partition, Duration... lengths) {
    return Stream.of(lengths)
        .map(length -> ", INTERVAL '" + length.toSeconds() + "' SECOND")
        .collect(
            Collectors.joining(
                "",
                "TABLE(" + function + "(TABLE orders" + partition + ", DESCRIPTOR(`timestamp`)",
                "))"));
  }
}
