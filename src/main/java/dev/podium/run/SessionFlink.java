package dev.podium.run;

import java.util.function.Consumer;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.flink.api.common.JobID;
import org.apache.flink.runtime.jobgraph.JobGraph;

/** Runs a job on a session cluster. */
public record SessionFlink(Cluster cluster, RunSettings settings, Consumer<String> notices)
    implements Runner {
  @Override
  public PipelineOptions options() {
    return FlinkSettings.options(settings);
  }

  @Override
  public Running start(Pipeline pipeline) {
    JobGraph graph =
        FlinkGraph.of(pipeline, FlinkSettings.clusterConfiguration(settings)).getJobGraph();
    Staging.add(Staging.jars(), graph);
    JobID id = cluster.client().submitJob(graph).join();
    notices.accept(
        "submitted " + settings.job() + " as job " + id + ": " + cluster.page(id.toHexString()));
    return FlinkJob.follow(cluster.client(), id, settings.checkpoints());
  }
}
