package dev.podium.run;

import dev.podium.io.Failure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.beam.sdk.PipelineResult;

/** A job that has been started, seen through the future of its end. */
public final class Running {
  private final CompletableFuture<?> end;
  private final Consumer<Consumer<String>> stopper;
  private final Runnable canceller;

  Running(CompletableFuture<?> end, Consumer<Consumer<String>> stopper, Runnable canceller) {
    this.end = end;
    this.stopper = stopper;
    this.canceller = canceller;
  }

  /** For a runner that saves nothing, and can only be cancelled. */
  static Running of(PipelineResult result, Supplier<PipelineResult.State> awaitEnd) {
    AtomicBoolean cancelled = new AtomicBoolean();
    Runnable cancel =
        () -> {
          try {
            cancelled.set(true);
            result.cancel();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };
    Runnable await =
        () -> {
          PipelineResult.State state = awaitEnd.get();
          if (state != PipelineResult.State.DONE && !cancelled.get()) {
            throw new Failure("the job ended as " + state + " before it was done");
          }
        };
    return new Running(
        CompletableFuture.runAsync(await, Threads::start), notices -> cancel.run(), cancel);
  }

  /** Ends the job if it is still running, and saves nothing. */
  public void abandon() {
    if (!end.isDone()) {
      canceller.run();
    }
  }

  /** Waits a while, and says whether the job has ended. Throws what made it fail, if it did. */
  public boolean awaitEnd(Duration patience) {
    try {
      end.get(patience.toMillis(), TimeUnit.MILLISECONDS);
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (ExecutionException e) {
      throw new CompletionException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CompletionException(e);
    }
  }

  /** Begins to end the job where it stands, firing no window. It saves state if it keeps any. */
  public void stop(Consumer<String> notices) {
    stopper.accept(notices);
  }
}
