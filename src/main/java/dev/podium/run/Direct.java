package dev.podium.run;

import java.util.Map;
import java.util.function.Consumer;
import org.apache.beam.runners.direct.DirectOptions;
import org.apache.beam.runners.direct.DirectRunner;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.PipelineResult;
import org.apache.beam.sdk.options.PipelineOptions;

/** Beam's DirectRunner: slow, strict, and with nothing saved. */
public final class Direct implements Runner {
  private final RunSettings settings;

  public Direct(RunSettings settings) {
    this.settings = settings;
  }

  @Override
  public PipelineOptions options() {
    Map<String, Consumer<DirectOptions>> defaults =
        Map.of(
            "runner", options -> options.setRunner(DirectRunner.class),
            "blockOnRun", options -> options.setBlockOnRun(false),
            "targetParallelism", options -> options.setTargetParallelism(settings.parallelism()));
    return settings.passedThrough().options(DirectOptions.class, defaults);
  }

  @Override
  public Running start(Pipeline pipeline) {
    PipelineResult result = pipeline.run();
    return Running.of(result, result::waitUntilFinish);
  }
}
