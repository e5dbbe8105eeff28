package dev.podium.run;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicReference;
import org.apache.beam.sdk.Pipeline;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamGraph;

/**
 * Has Beam translate a pipeline for Flink, and keeps the graph instead of running it. Podium
 * submits it itself, which is what lets a job be resumed and stopped.
 */
final class FlinkGraph {
  /** The job parameter from which {@code podium stop} learns where to save. */
  static final String SAVEPOINTS = "podium.savepoints";

  private FlinkGraph() {}

  static StreamGraph of(Pipeline pipeline, Configuration config) {
    AtomicReference<StreamGraph> graph = new AtomicReference<>();
    Catcher.during(config, graph, pipeline::run);
    return requireNonNull(graph.get(), "the pipeline was not run by Beam's Flink runner");
  }

  private static final class Catcher extends StreamExecutionEnvironment {
    private final AtomicReference<StreamGraph> caught;

    private Catcher(Configuration config, AtomicReference<StreamGraph> caught) {
      super(config);
      this.caught = caught;
    }

    static synchronized void during(
        Configuration config, AtomicReference<StreamGraph> caught, Runnable translation) {
      initializeContextEnvironment(
          beams -> {
            Configuration merged = new Configuration(config);
            merged.addAll(beams);
            return new Catcher(merged, caught);
          });
      try {
        translation.run();
      } finally {
        resetContextEnvironment();
      }
    }

    @Override
    @SuppressWarnings("NullAway") // Beam only wraps the client in a result, which is not used.
    public JobClient executeAsync(StreamGraph graph) {
      // Beam lists every option on Flink's page, and the stream's setup may hold passwords.
      Configuration shown = new Configuration();
      getConfiguration()
          .getOptional(CheckpointingOptions.SAVEPOINT_DIRECTORY)
          .ifPresent(folder -> shown.setString(SAVEPOINTS, folder));
      graph.getExecutionConfig().setGlobalJobParameters(shown);
      caught.set(graph);
      return null;
    }
  }
}
