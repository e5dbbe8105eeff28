import dev.podium.Leaderboard;
import dev.podium.board.Board;
import dev.podium.parts.Evictor;
import dev.podium.parts.WindowFunction;
import dev.podium.rank.Entry;
import dev.podium.rank.Rank;
import dev.podium.window.Alignment;
import dev.podium.window.Span;
import dev.podium.window.Windows;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.io.TextIO;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.ParDo;

/**
 * A user's own pipeline around the transform. It takes a plain CSV file, a folder, and the question
 * as options of the command.
 */
final class JavaUser {
  private JavaUser() {}

  public static void main(String[] args) throws IOException {
    // Beam takes Flink's settings only from a file. The working folder is this run's alone.
    Files.writeString(
        Path.of("config.yaml"),
        """
        rest.bind-address: 127.0.0.1
        jobmanager.bind-host: 127.0.0.1
        taskmanager.bind-host: 127.0.0.1
        """);
    Pipeline pipeline =
        Pipeline.create(
            PipelineOptionsFactory.fromArgs(
                    "--runner=FlinkRunner",
                    "--flinkMaster=[local]",
                    "--flinkConfDir=.",
                    "--parallelism=" + Runtime.getRuntime().availableProcessors(),
                    "--objectReuse",
                    "--disableMetrics")
                .create());
    pipeline
        .apply(TextIO.read().from(args[0]))
        .apply(ParDo.of(new Parse()))
        .apply(leaderboard(args[2]))
        .boards()
        .apply(ParDo.of(new Format()))
        .apply(TextIO.write().to(Path.of(args[1], "part").toString()));
    pipeline.run().waitUntilFinish();
  }

  private static Leaderboard<String> leaderboard(String options) {
    Leaderboard<String> board =
        options.contains("--top=all") ? Leaderboard.all() : Leaderboard.top(5);
    board = board.of(line -> field(line, 2));
    for (String option : options.split(" ")) {
      String value = option.substring(option.indexOf('=') + 1);
      board =
          switch (option.substring(0, option.indexOf('='))) {
            case "--window" -> board.over(Windows.parse(value, Alignment.EPOCH));
            case "--by" -> board.by(score(value));
            case "--group" -> board.per(line -> field(line, 3));
            case "--rank" -> board.withRank(Rank.valueOf(value.toUpperCase(Locale.ROOT)));
            case "--keep" ->
                board.evictingBefore(Evictor.time(Duration.parse(value.replace("within:", "PT"))));
            default -> board;
          };
    }
    return board;
  }

  private static WindowFunction<String, BigDecimal> score(String spec) {
    return switch (spec) {
      case "sum:amount" -> WindowFunction.sum(JavaUser::amount);
      case "avg:amount" -> WindowFunction.avg(JavaUser::amount);
      case "min:amount" -> WindowFunction.min(JavaUser::amount);
      case "max:amount" -> WindowFunction.max(JavaUser::amount);
      default -> WindowFunction.distinct(line -> field(line, 3));
    };
  }

  private static BigDecimal amount(String line) {
    return new BigDecimal(field(line, 1));
  }

  private static String field(String line, int index) {
    int start = 0;
    for (int i = 0; i < index; i++) {
      start = line.indexOf(',', start) + 1;
    }
    int end = line.indexOf(',', start);
    return line.substring(start, end < 0 ? line.length() : end);
  }

  static final class Parse extends DoFn<String, String> {
    @ProcessElement
    public void process(@Element String line, OutputReceiver<String> orders) {
      if (!line.startsWith("timestamp")) {
        long time = Long.parseLong(line, 0, line.indexOf(','), 10);
        orders.outputWithTimestamp(line, org.joda.time.Instant.ofEpochMilli(time));
      }
    }
  }

  static final class Format extends DoFn<Board, String> {
    @ProcessElement
    public void process(@Element Board board, OutputReceiver<String> rows) {
      Span window = board.window();
      String bounds =
          window.equals(Span.GLOBAL)
              ? ","
              : Instant.ofEpochMilli(window.start()) + "," + Instant.ofEpochMilli(window.end());
      String name = bounds + "," + board.id().group() + ",";
      for (Entry entry : board.entries()) {
        rows.output(name + entry.rank() + "," + entry.key() + "," + entry.score());
      }
    }
  }
}
