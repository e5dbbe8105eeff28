package dev.podium.bench.driver;

import dev.podium.bench.duckdb.BoardQuery;
import dev.podium.bench.workload.Engine;
import dev.podium.bench.workload.Form;
import dev.podium.bench.workload.Workload;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Times whole processes that read a full topic, with checkpoints on. */
final class BacklogTrial implements Trial {
  private static final String TOPIC = "orders";

  private final Workload workload;
  private final Launcher launcher;
  private final Boards boards;
  private final Instant until;
  private final Broker broker;

  BacklogTrial(Workload workload, Data data, Launcher launcher)
      throws IOException, InterruptedException, SQLException {
    this.workload = workload;
    this.launcher = launcher;
    Path plain = data.file(workload.orders(), Form.PLAIN);
    Path json = data.file(workload.orders(), Form.JSONL);
    boards = new Boards(workload);
    boards.define("complete", new BoardQuery(workload, plain).complete());
    until = boards.lastEnd("complete");
    broker = new Broker(data.scratch());
    broker.create(TOPIC);
    fill(json);
  }

  /** Deals the orders to the partitions in turn. A lost one would fail every engine's answer. */
  @SuppressWarnings("FutureReturnValueIgnored")
  private void fill(Path json) throws IOException {
    try (KafkaProducer<String, String> producer = broker.producer();
        BufferedReader orders = Files.newBufferedReader(json)) {
      int sent = 0;
      for (String order = orders.readLine(); order != null; order = orders.readLine()) {
        producer.send(new ProducerRecord<>(TOPIC, sent++ % Broker.PARTITIONS, null, order));
      }
      // Podium ends when all partitions are well past --until, and a large step takes two events.
      String later =
          "{\"timestamp\":%d,\"amount\":1.25,\"currency\":\"USD\"}"
              .formatted(until.plus(Duration.ofMinutes(30)).toEpochMilli());
      for (int i = 0; i < 2 * Broker.PARTITIONS; i++) {
        producer.send(new ProducerRecord<>(TOPIC, i % Broker.PARTITIONS, null, later));
      }
    }
  }

  @Override
  public Sample run(Engine engine) throws IOException, InterruptedException, SQLException {
    Path output = launcher.outputFile();
    List<String> options = List.of("--until=" + until, "--state-dir=state", "--fresh");
    try (Child child =
        launcher.start(engine, workload, broker.uri(TOPIC), output.toString(), options)) {
      Sample sample = child.finish(Set.of(0));
      boards.define("answer", Boards.read(output));
      if (!engine.isPodium()) {
        boards.keepUntil("answer", until);
      }
      boards.requireSame("answer", "complete");
      return sample;
    }
  }

  @Override
  public void close() throws SQLException {
    broker.close();
    boards.close();
  }
}
