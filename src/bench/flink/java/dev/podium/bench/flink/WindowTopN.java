package dev.podium.bench.flink;

import static java.util.stream.Collectors.joining;

import dev.podium.bench.workload.Feed;
import dev.podium.bench.workload.Question;
import dev.podium.bench.workload.Window;
import dev.podium.bench.workload.Workload;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.Schema;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;

/** Flink SQL's Window Top-N over aligned windows. */
final class WindowTopN {
  private static final int SHARDS = 1024;

  private final StreamExecutionEnvironment env;
  private final StreamTableEnvironment tables;
  private final Workload workload;

  WindowTopN(StreamExecutionEnvironment env, Workload workload) {
    this.env = env;
    this.tables = StreamTableEnvironment.create(env);
    this.workload = workload;
  }

  /** With {@code -Dbench.explain=true}, prints the plan and runs nothing. */
  void run(String input, String output) throws Exception {
    switch (workload.feed()) {
      case FILE, REPLAY, PIPE -> createOrders(Path.of(input));
      case KAFKA_BACKLOG, KAFKA_LIVE -> createOrders(URI.create(input));
    }
    createBoards(output);
    if (Boolean.getBoolean("bench.explain")) {
      System.out.println(tables.explainSql(query()));
    } else {
      tables.executeSql(query()).await();
    }
  }

  private String query() {
    boolean global = workload.window() instanceof Window.Global;
    boolean perUser = workload.question().perUser();
    List<String> board =
        new ArrayList<>(global ? List.of() : List.of("window_start", "window_end"));
    if (perUser) {
      board.add("`user`");
    }
    String names = board.stream().map(name -> name + ", ").collect(joining()) + "currency";
    String scores =
        "SELECT %1$s, %2$s AS score FROM %3$s GROUP BY %1$s"
            .formatted(names, workload.score().sql, windowed());
    if (workload.orders().keys() > 10 * SHARDS && workload.orders().skew() <= 1) {
      // A window is ranked on one core. With many keys it pays to rank shards of them first.
      String sharded =
          "SELECT *, MOD(HASH_CODE(currency), %d) AS shard FROM (%s)".formatted(SHARDS, scores);
      scores = best(sharded, names, Stream.concat(board.stream(), Stream.of("shard")).toList());
    }
    return "INSERT INTO boards SELECT %s, %s, place, currency, CAST(score AS STRING) FROM (%s)"
        .formatted(
            global
                ? "CAST(NULL AS TIMESTAMP(3)), CAST(NULL AS TIMESTAMP(3))"
                : "window_start, window_end",
            perUser ? "`user`" : "''",
            best(scores, names, board));
  }

  private String windowed() {
    String table = "TABLE(%s(TABLE orders, DESCRIPTOR(rowtime), %s))";
    if (workload.window() instanceof Window.Cumulate window) {
      return String.format(
          table, "CUMULATE", interval(window.step()) + ", " + interval(window.period()));
    }
    if (!(workload.window() instanceof Window.Sliding window)) {
      return "orders";
    }
    return window.size().equals(window.slide())
        ? String.format(table, "TUMBLE", interval(window.size()))
        : String.format(table, "HOP", interval(window.slide()) + ", " + interval(window.size()));
  }

  private String best(String scores, String names, List<String> board) {
    Question question = workload.question();
    String ranking =
        question.rank().sql(board.isEmpty() ? "" : "PARTITION BY " + String.join(", ", board));
    return "SELECT * FROM (SELECT %s, score, %s AS place FROM (%s)) WHERE place <= %d"
        .formatted(names, ranking, scores, question.top());
  }

  private void createOrders(Path file) throws IOException {
    tables.createTemporaryView(
        "orders",
        OrderFile.read(env, workload, file),
        Schema.newBuilder()
            .columnByMetadata("rowtime", "TIMESTAMP_LTZ(3)")
            .watermark("rowtime", "SOURCE_WATERMARK()")
            .build());
  }

  private void createOrders(URI topic) {
    tables.executeSql(
        """
        CREATE TABLE orders (
          `timestamp` BIGINT, currency STRING,
          rowtime AS TO_TIMESTAMP_LTZ(`timestamp`, 3),
          WATERMARK FOR rowtime AS rowtime - %s)
        WITH (%s, 'format' = 'json',
          'scan.startup.mode' = 'earliest-offset', 'scan.bounded.mode' = '%s')
        """
            .formatted(
                interval(Workload.OUT_OF_ORDER),
                kafka(topic),
                workload.feed() == Feed.KAFKA_BACKLOG ? "latest-offset" : "unbounded"));
  }

  private void createBoards(String output) {
    String place = output.replace("'", "''");
    String target =
        switch (workload.output()) {
          case CSV -> "'connector' = 'filesystem', 'format' = 'csv', 'path' = '" + place + "'";
          case JSONL -> "'connector' = 'filesystem', 'format' = 'json', 'path' = '" + place + "'";
          case KAFKA ->
              kafka(URI.create(output))
                  + ", 'format' = 'json'"
                  + (workload.feed() == Feed.KAFKA_LIVE ? ", 'properties.linger.ms' = '0'" : "");
          case POSTGRES ->
              """
              'connector' = 'jdbc', 'url' = '%s%sreWriteBatchedInserts=true',
              'table-name' = 'podium_bench', 'sink.buffer-flush.max-rows' = '20000'
              """
                  .formatted(place, place.contains("?") ? "&" : "?");
        };
    tables.executeSql(
        """
        CREATE TABLE boards (
          window_start TIMESTAMP(3), window_end TIMESTAMP(3), board_group STRING,
          `rank` BIGINT, `key` STRING, score STRING)
        WITH (%s)
        """
            .formatted(target));
  }

  private static String kafka(URI topic) {
    return "'connector' = 'kafka', 'properties.bootstrap.servers' = '%s', 'topic' = '%s'"
        .formatted(topic.getAuthority(), topic.getPath().substring(1));
  }

  private static String interval(Duration duration) {
    return "INTERVAL '%s' HOUR TO SECOND"
        .formatted(DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.MIDNIGHT.plus(duration)));
  }
}
