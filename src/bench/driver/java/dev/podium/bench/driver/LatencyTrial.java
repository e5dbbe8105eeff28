package dev.podium.bench.driver;

import dev.podium.bench.duckdb.BoardQuery;
import dev.podium.bench.workload.Engine;
import dev.podium.bench.workload.Window;
import dev.podium.bench.workload.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import org.apache.kafka.clients.consumer.KafkaConsumer;

/** Measures the delay from the writing of the record that closes a window to reading its board. */
final class LatencyTrial implements Trial {
  /** Windows that close this soon after the first are checked but not timed. */
  private static final Duration WARM_UP = Duration.ofSeconds(10);

  /** How long to wait for the last boards. */
  private static final Duration DRAIN = Duration.ofSeconds(8);

  private final Workload workload;
  private final Launcher launcher;
  private final Path folder;
  private final Broker broker;
  private int runs;

  LatencyTrial(Workload workload, Data data, Launcher launcher)
      throws IOException, InterruptedException {
    this.workload = workload;
    this.launcher = launcher;
    folder = Data.emptied(data.scratch().resolve("live"));
    broker = new Broker(data.scratch());
  }

  @Override
  public Sample run(Engine engine) throws IOException, InterruptedException, SQLException {
    runs++;
    String input = "orders-" + runs;
    String output = "boards-" + runs;
    broker.create(input);
    broker.create(output);
    JsonBoards boards = new JsonBoards();
    long peakBytes;
    try (KafkaConsumer<String, String> consumer = broker.consumer(output);
        Child child =
            launcher.start(engine, workload, broker.uri(input), broker.uri(output), List.of());
        Child generator =
            new Child(
                new ProcessBuilder(Data.generate(workload.orders(), broker.uri(input), "--live")),
                folder.resolve("log"))) {
      while (generator.isAlive() && child.isAlive()) {
        boards.poll(consumer);
      }
      for (Instant end = Instant.now().plus(DRAIN); Instant.now().isBefore(end); ) {
        boards.poll(consumer);
      }
      peakBytes = child.peakBytes();
      generator.finish(Set.of(0));
    }
    return new Sample(delays(input, boards), peakBytes);
  }

  private List<Double> delays(String input, JsonBoards boards) throws IOException, SQLException {
    Path orders = folder.resolve("orders.csv");
    NavigableMap<Long, Long> closings =
        new LiveOrders(broker, input, orders).closings((Window.Sliding) workload.window());
    if (closings.isEmpty() || closings.lastKey() - closings.firstKey() <= WARM_UP.toMillis()) {
      throw new Failure("the run was too short to get past its warm-up; raise --scale");
    }
    check(orders, boards, Instant.ofEpochMilli(closings.lastKey()));
    return closings.tailMap(closings.firstKey() + WARM_UP.toMillis()).entrySet().stream()
        .map(closing -> (boards.readAt(closing.getKey()) - closing.getValue()) / 1e3)
        .toList();
  }

  private void check(Path orders, JsonBoards answer, Instant lastEnd)
      throws IOException, SQLException {
    Path csv = folder.resolve("boards.csv");
    answer.write(csv);
    try (Boards boards = new Boards(workload)) {
      boards.define("complete", new BoardQuery(workload, orders).complete());
      boards.define("answer", Boards.read(csv));
      boards.keepUntil("complete", lastEnd);
      boards.keepUntil("answer", lastEnd);
      boards.requireSame("answer", "complete");
    }
  }

  @Override
  public void close() {
    broker.close();
  }
}
