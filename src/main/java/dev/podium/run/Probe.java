package dev.podium.run;

import static java.util.Objects.requireNonNull;

import dev.podium.io.Failure;
import dev.podium.io.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;

/**
 * A tiny job that finds out, before the real one, whether workers see the paths that the command
 * sees.
 */
public final class Probe {
  private Probe() {}

  /**
   * Refuses paths that a worker cannot use.
   *
   * @param files local files to be read, with their sizes
   * @param folders local folders to be written in
   */
  public static void check(
      Cluster cluster, int parallelism, Map<String, Long> files, List<Path> folders) {
    List<Path> marks = new ArrayList<>();
    try {
      for (Path folder : folders) {
        marks.add(Files.createTempFile(Files.createDirectories(folder), ".podium-probe", ""));
      }
      Look look = new Look(new HashMap<>(files), marks.stream().map(Path::toString).toList());
      var id = cluster.client().submitJob(graph(look, parallelism)).join();
      FlinkJob.requireSuccess(cluster.client().requestJobResult(id).join(), false);
    } catch (IOException e) {
      throw new UsageException("cannot write in " + folders + ": " + Failure.reason(e), e);
    } finally {
      marks.forEach(mark -> FileUtils.deleteQuietly(mark.toFile()));
    }
  }

  private static JobGraph graph(Look look, int parallelism) {
    Configuration config = new Configuration();
    config.set(RestartStrategyOptions.RESTART_STRATEGY, "none");
    StreamExecutionEnvironment flink = new StreamExecutionEnvironment(config);
    flink.setParallelism(parallelism);
    flink.fromSequence(1, parallelism).map(look).sinkTo(new DiscardingSink<>());
    var streams = flink.getStreamGraph();
    streams.setJobName("check of paths for Podium");
    JobGraph graph = streams.getJobGraph();
    Staging.add(List.of(Staging.ownJar()), graph);
    return graph;
  }

  private record Look(Map<String, Long> files, List<String> marks)
      implements MapFunction<Long, Long> {
    private static final String REMEDY =
        "; use a file system that they all mount at that path, or one such as s3:// or hdfs://";

    @Override
    public Long map(Long worker) {
      files.forEach(
          (name, size) -> {
            File file = new File(name);
            if (!file.canRead() || file.length() < size) {
              throw new UsageException("the cluster's workers cannot read " + name + REMEDY);
            }
          });
      for (String name : marks) {
        File mark = new File(name);
        if (!mark.canWrite() || !requireNonNull(mark.getParentFile()).canWrite()) {
          throw new UsageException(
              "the cluster's workers cannot write in "
                  + mark.getParent()
                  + " as this user (see --state-dir)"
                  + REMEDY);
        }
      }
      return worker;
    }
  }
}
