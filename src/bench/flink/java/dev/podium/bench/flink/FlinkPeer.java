package dev.podium.bench.flink;

import dev.podium.bench.workload.Feed;
import dev.podium.bench.workload.Keep;
import dev.podium.bench.workload.Rank;
import dev.podium.bench.workload.Window;
import dev.podium.bench.workload.Workload;
import dev.podium.bench.workload.Workloads;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.common.serialization.SimpleStringEncoder;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.filesystem.bucketassigners.BasePathBucketAssigner;
import org.apache.flink.table.data.RowData;

/** Answers a workload on embedded Flink: in SQL where it can say the same, else as a DataStream. */
public final class FlinkPeer {
  private FlinkPeer() {}

  public static void main(String[] args) throws Exception {
    Workload workload = Workloads.named(args[0]);
    String input = args[1];
    String output = args[2];
    StreamExecutionEnvironment env =
        StreamExecutionEnvironment.createLocalEnvironment(settings(workload));

    Window window = workload.window();
    Keep keep = workload.question().keep();
    if (keep == null && !(window instanceof Window.Session || window instanceof Window.Count)) {
      new WindowTopN(env, workload).run(input, output);
      return;
    }
    DataStream<RowData> orders = OrderFile.read(env, workload, Path.of(input));
    DataStream<String> rows =
        keep != null
            ? EvictedBoards.of(orders, (Window.Sliding) window, keep)
            : window instanceof Window.Session session
                ? SessionBoards.of(orders, session)
                : CountBoards.of(orders, (Window.Count) window);
    rows.sinkTo(
        FileSink.forRowFormat(
                new org.apache.flink.core.fs.Path(output), new SimpleStringEncoder<String>())
            .withBucketAssigner(new BasePathBucketAssigner<>())
            .build());
    env.execute();
  }

  private static Configuration settings(Workload workload) {
    // One order for all events takes one chain of operators, which also spares the shuffle.
    int parallelism =
        workload.question().needsLineOrder() ? 1 : Runtime.getRuntime().availableProcessors();
    Map<String, String> settings = new HashMap<>();
    settings.put("parallelism.default", String.valueOf(parallelism));
    settings.put("pipeline.object-reuse", "true");
    settings.put("taskmanager.memory.managed.size", "512m");
    settings.put("table.local-time-zone", "UTC");
    settings.put("restart-strategy.type", "none");
    settings.put("rest.bind-address", "127.0.0.1");
    settings.put("jobmanager.bind-host", "127.0.0.1");
    settings.put("taskmanager.bind-host", "127.0.0.1");
    // A stream has no RANK, and would send a global window's every change.
    if (workload.question().rank() != Rank.ROW || workload.window() instanceof Window.Global) {
      settings.put("execution.runtime-mode", "BATCH");
      settings.put("execution.batch-shuffle-mode", "ALL_EXCHANGES_PIPELINED");
      settings.put("jobmanager.scheduler", "Default");
    }
    if (workload.feed() == Feed.KAFKA_BACKLOG || workload.feed() == Feed.KAFKA_LIVE) {
      settings.put("execution.checkpointing.interval", "10s");
      settings.put("execution.checkpointing.dir", Path.of("state").toUri().toString());
    }
    if (workload.feed() == Feed.KAFKA_LIVE && !Boolean.getBoolean("bench.untuned")) {
      settings.put("pipeline.auto-watermark-interval", "10ms");
      settings.put("execution.buffer-timeout.interval", "10ms");
    }
    return Configuration.fromMap(settings);
  }
}
