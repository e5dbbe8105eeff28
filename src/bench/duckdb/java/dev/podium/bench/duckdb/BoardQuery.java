package dev.podium.bench.duckdb;

import dev.podium.bench.workload.Keep;
import dev.podium.bench.workload.Question;
import dev.podium.bench.workload.Score;
import dev.podium.bench.workload.Window;
import dev.podium.bench.workload.Workload;
import java.nio.file.Path;
import java.time.Duration;

/** A workload's boards as DuckDB's SQL over a plain CSV file, with the columns of Podium's CSV. */
public record BoardQuery(Workload workload, Path file) {
  /** Selects from a plain CSV file, in row order. */
  public static String read(Path file) {
    return "read_csv(%s, types = {timestamp: 'BIGINT', amount: 'DECIMAL(18, 2)'})"
        .formatted(DuckDb.literal(file));
  }

  /** The boards when nothing is late. */
  public String complete() {
    if (workload.window() instanceof Window.Session session) {
      return ranked(sessions(session));
    }
    if (workload.window() instanceof Window.Count count) {
      return ranked(counted(count));
    }
    if (workload.window() instanceof Window.Cumulate cumulate) {
      return ranked(cumulated(cumulate));
    }
    if (workload.window() instanceof Window.Global) {
      return ranked(
          "SELECT NULL AS window_start, NULL AS window_end, NULL AS \"group\", currency, %s AS score FROM %s GROUP BY ALL"
              .formatted(workload.score().sql, read(file)));
    }
    Keep keep = workload.question().keep();
    if (keep != null) {
      return ranked(evicted((Window.Sliding) workload.window(), keep));
    }
    return ranked(sliding("SELECT *, NULL::BIGINT AS closed FROM " + read(file)));
  }

  /**
   * The boards of sliding windows when the file is a stream.
   *
   * <p>Podium measures a jump from progress, which makes its rule recursive. Here it is measured
   * from the latest time that two events in a row confirm. Those two are seconds apart in generated
   * orders, and the jump allowed is a minute.
   */
  public String replayed(Duration lateness) {
    String judged =
        """
        WITH paired AS (FROM %s SELECT *, lag(timestamp) OVER () AS previous),
        confirming AS (
          FROM paired SELECT *,
            max(if(previous IS NULL, NULL, least(previous, timestamp)))
              OVER (ROWS UNBOUNDED PRECEDING) AS confirmed),
        progressing AS (
          FROM confirming SELECT *,
            max(if(timestamp <= confirmed + %d, greatest(timestamp, confirmed), confirmed))
              OVER (ROWS UNBOUNDED PRECEDING) AS progress)
        FROM progressing SELECT *, lag(progress) OVER () - %d AS closed
        """
            .formatted(
                read(file),
                Workload.MAX_JUMP.toMillis(),
                Workload.OUT_OF_ORDER.plus(lateness).toMillis());
    return ranked(sliding(judged));
  }

  /** An order counts in those of its windows that end after its {@code closed}, if it has one. */
  private String sliding(String orders) {
    Window.Sliding window = (Window.Sliding) workload.window();
    long size = window.size().toMillis();
    long slide = window.slide().toMillis();
    return """
    SELECT epoch_ms(due - %1$d) AS window_start, epoch_ms(due) AS window_end, "group",
          currency, score
    FROM (%2$s)
    """
        .formatted(
            size,
            bySlices(
                orders,
                "timestamp",
                "greatest(timestamp, closed)",
                "slice * " + slide + " + " + size,
                slide));
  }

  private String cumulated(Window.Cumulate window) {
    long period = window.period().toMillis();
    long step = window.step().toMillis();
    String periodEnd = "(slice * %1$d // %2$d + 1) * %2$d".formatted(step, period);
    return """
        SELECT epoch_ms((due - 1) // %1$d * %1$d) AS window_start, epoch_ms(due) AS window_end, *
        FROM (%2$s)
        """
        .formatted(
            period, bySlices("FROM " + read(file), "timestamp", "timestamp", periodEnd, step));
  }

  private String evicted(Window.Sliding window, Keep keep) {
    String kept =
        keep instanceof Keep.Within within
            ? "timestamp > max(timestamp) OVER (PARTITION BY due) - " + within.age().toMillis()
            : "row_number() OVER (PARTITION BY due ORDER BY timestamp DESC, line DESC) <= "
                + ((Keep.Last) keep).count();
    return """
        SELECT epoch_ms(due - %1$d) AS window_start, epoch_ms(due) AS window_end, NULL AS "group",
          currency, count(*) AS score
        FROM (
          FROM (
            FROM (FROM %4$s SELECT *, row_number() OVER () AS line) SELECT timestamp, currency, line,
              unnest(generate_series((timestamp // %2$d + 1) * %2$d, timestamp + %1$d, %2$d)) AS due)
          QUALIFY %3$s)
        GROUP BY ALL
        """
        .formatted(window.size().toMillis(), window.slide().toMillis(), kept, read(file));
  }

  private String counted(Window.Count window) {
    return """
    WITH numbered AS (
      SELECT *, row_number() OVER (ORDER BY timestamp, line) - 1 AS place
      FROM (SELECT *, row_number() OVER () AS line FROM %s)),
    total AS (SELECT count(*) AS events FROM numbered)
    SELECT greatest(0, due - %d) AS window_start, least(due, events) AS window_end,
      NULL AS "group", currency, score
    FROM (%s), total
    WHERE due - %d < events
    """
        .formatted(
            read(file),
            window.size(),
            bySlices(
                "FROM numbered",
                "place",
                "place",
                "slice * " + window.slide() + " + " + window.size(),
                window.slide()),
            window.slide());
  }

  /**
   * Scores each slice once, then merges it into the windows that hold {@code position} and end
   * after {@code openAfter}. The end of a window is its {@code due}.
   */
  private String bySlices(
      String orders, String position, String openAfter, String lastDue, long slide) {
    Score score = workload.score();
    String part =
        switch (score) {
          case COUNT, SUM, MIN, MAX -> score.sql + " AS part";
          case AVG -> "sum(amount) AS part, count(*) AS parts";
          case DISTINCT -> "\"user\" AS part";
        };
    String merged =
        switch (score) {
          case COUNT, SUM -> "sum(part)";
          case MIN -> "min(part)";
          case MAX -> "max(part)";
          case AVG -> "sum(part) / sum(parts)";
          case DISTINCT -> "count(DISTINCT part)";
        };
    return """
        SELECT due, "group", currency, %1$s AS score
        FROM (
          SELECT unnest(generate_series((open_after + 1) * %2$d, %3$s, %2$d)) AS due, *
          FROM (
            SELECT %4$s // %2$d AS slice, %5$s // %2$d AS open_after, %8$s AS "group", currency, %6$s
            FROM (%7$s) GROUP BY ALL))
        GROUP BY ALL
        """
        .formatted(
            merged,
            slide,
            lastDue,
            position,
            openAfter,
            part,
            orders,
            workload.question().perUser() ? "\"user\"" : "NULL");
  }

  private String sessions(Window.Session window) {
    return """
    WITH marked AS (
      FROM %1$s SELECT *,
        timestamp - lag(timestamp) OVER (PARTITION BY "user" ORDER BY timestamp) >= %2$d AS opens),
    numbered AS (
      FROM marked SELECT *,
        count(*) FILTER (opens) OVER (PARTITION BY "user" ORDER BY timestamp) AS visit)
    SELECT epoch_ms(min(min(timestamp)) OVER one) AS window_start,
      epoch_ms(max(max(timestamp)) OVER one + %2$d) AS window_end,
      "user" AS "group", currency, %3$s AS score
    FROM numbered GROUP BY "user", visit, currency
    WINDOW one AS (PARTITION BY "user", visit)
    """
        .formatted(read(file), window.gap().toMillis(), workload.score().sql);
  }

  private String ranked(String scores) {
    Question question = workload.question();
    return """
        SELECT window_start, window_end, "group", %s AS rank, currency AS key, score
        FROM (%s) QUALIFY rank <= %d
        """
        .formatted(
            question.rank().sql("PARTITION BY window_start, window_end, \"group\""),
            scores,
            question.top());
  }
}
