package dev.podium.run;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.apache.flink.api.common.JobID;
import org.apache.flink.client.deployment.StandaloneClusterId;
import org.apache.flink.client.program.rest.RestClusterClient;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.jobmaster.JobResult;

/**
 * Flink's client soon asks for a result only every two seconds. This one first watches a job
 * closely, for as long as two seconds would be felt.
 */
final class AttentiveClient extends RestClusterClient<StandaloneClusterId> {
  private static final Duration PAUSE = Duration.ofMillis(100);
  private static final int LOOKS = 600;

  AttentiveClient(Configuration config) throws Exception {
    super(config, StandaloneClusterId.getInstance());
  }

  @Override
  public CompletableFuture<JobResult> requestJobResult(JobID id) {
    return CompletableFuture.runAsync(() -> watch(id), Threads::start)
        .exceptionally(flinkWillTell -> null)
        .thenCompose(watched -> super.requestJobResult(id));
  }

  private void watch(JobID id) {
    for (int look = 0; look < LOOKS && !getJobStatus(id).join().isGloballyTerminalState(); look++) {
      LockSupport.parkNanos(PAUSE.toNanos());
    }
  }
}
