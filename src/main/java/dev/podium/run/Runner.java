package dev.podium.run;

import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.options.PipelineOptions;

/** An engine that runs one pipeline. */
public interface Runner extends AutoCloseable {
  /** The options to make the pipeline with. */
  PipelineOptions options();

  Running start(Pipeline pipeline);

  @Override
  default void close() {}
}
