package dev.podium.bench.driver;

import dev.podium.bench.workload.Engine;
import dev.podium.bench.workload.Workload;
import dev.podium.bench.workload.Workloads;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The command line of {@code scripts/bench}. */
@Command(
    name = "scripts/bench",
    sortOptions = false,
    showDefaultValues = true,
    description = {
      "Runs Podium and its peers in turn, as whole processes, and prints a Markdown table.",
      "Exits with 1 if an engine fails or gives a wrong answer."
    })
public final class Bench implements Callable<Integer> {
  static final Path ROOT = Path.of(System.getProperty("bench.root", ""));

  @Parameters(paramLabel = "WORKLOAD", description = "What to run. NAME includes NAME.*.")
  private List<String> names = List.of("orders", "overlap", "wide");

  @Option(names = "--runs", paramLabel = "N", description = "Runs of each engine.")
  private int runs = 3;

  @Option(names = "--scale", paramLabel = "F", description = "Multiplies the number of rows.")
  private double scale = 1;

  @Option(names = "--engines", paramLabel = "ENGINE", split = ",", description = "Only these.")
  private List<Engine> engines = List.of(Engine.values());

  @Option(names = "--interfaces", description = "Also ask through SQL, Java and a cluster.")
  private boolean interfaces;

  @Option(names = "--heap", paramLabel = "SIZE", description = "Each JVM's largest heap, as in 2g.")
  private @Nullable String heap;

  @Option(names = "--data", paramLabel = "DIR", description = "Where the data is kept.")
  private Path data = ROOT.resolve("target/bench-data");

  @Option(names = "--list", description = "List the workloads.")
  private boolean list;

  @Option(
      names = "--shuffles",
      description = "Count what crosses each shuffle on a cluster instead.")
  private boolean shuffles;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    Runtime.getRuntime().addShutdownHook(new Thread(Bench::endProcesses));
    System.exit(new CommandLine(new Bench()).execute(args));
  }

  /** Leaves nothing running after Ctrl-C or an error. */
  private static void endProcesses() {
    Child.killAll();
    Broker.closeAll();
  }

  @Override
  public Integer call() throws IOException, InterruptedException, SQLException {
    if (list) {
      Workloads.ALL.forEach(workload -> System.out.println(describe(workload.scaled(scale))));
      return 0;
    }
    List<Workload> workloads = chosen();
    Data files = new Data(data.toAbsolutePath());
    if (shuffles) {
      new Shuffles(files.scratch()).report((long) (20_000_000 * scale));
      return 0;
    }
    Report report = new Report();
    try (Launcher launcher = new Launcher(heap, files.scratch())) {
      // Even an idle cluster slows Flink by up to a tenth, so it starts when the others are done.
      Predicate<Engine> onCluster = Engine.PODIUM_CLUSTER::equals;
      for (Predicate<Engine> round : List.of(onCluster.negate(), onCluster)) {
        warmUp(round, files, launcher);
        for (Workload workload : workloads) {
          measure(
              workload,
              enginesOf(workload).stream().filter(round).toList(),
              files,
              launcher,
              report);
        }
      }
    }
    report.print(System.out);
    return report.hasFailures() ? 1 : 0;
  }

  /** Podium's first run builds it and makes its class-data archive, and a cluster's loads Flink. */
  private void warmUp(Predicate<Engine> round, Data files, Launcher launcher)
      throws IOException, InterruptedException, SQLException {
    Workload small = Workloads.named("small");
    try (Trial trial = Trial.of(small, files, launcher)) {
      for (Engine engine : enginesOf(small)) {
        if (engine.isPodium() && round.test(engine)) {
          trial.run(engine);
        }
      }
    }
  }

  private void measure(
      Workload workload, List<Engine> round, Data files, Launcher launcher, Report report)
      throws IOException, InterruptedException, SQLException {
    if (round.isEmpty()) {
      return;
    }
    System.err.println(describe(workload));
    try (Trial trial = Trial.of(workload, files, launcher)) {
      takeTurns(workload, round, trial, report);
    } catch (Failure failure) {
      System.err.println(failure.getMessage());
      report.fail(workload);
    }
  }

  /** The engines take turns, so that a busy spell on the machine does not fall on one of them. */
  private void takeTurns(Workload workload, List<Engine> round, Trial trial, Report report)
      throws IOException, InterruptedException, SQLException {
    List<Engine> running = new ArrayList<>(round);
    for (int run = 1; run <= runs; run++) {
      for (Engine engine : List.copyOf(running)) {
        try {
          Sample sample = trial.run(engine);
          System.err.printf(Locale.ROOT, "  %s, run %d: %.3f s%n", engine, run, sample.median());
          report.add(workload, engine, sample);
        } catch (Failure failure) {
          System.err.printf("  %s, run %d: %s%n", engine, run, failure.getMessage());
          report.fail(workload, engine);
          running.remove(engine);
        }
      }
    }
  }

  private List<Workload> chosen() {
    if (runs < 1 || !(scale > 0)) {
      throw misuse("--runs and --scale must be above 0.");
    }
    List<Workload> chosen = new ArrayList<>();
    for (String name : names) {
      List<Workload> named =
          Workloads.ALL.stream()
              .filter(each -> (each.name() + ".").startsWith(name + "."))
              .toList();
      if (named.isEmpty()) {
        throw misuse("No workload is named " + name + ". See --list.");
      }
      chosen.addAll(named);
    }
    chosen.removeIf(workload -> enginesOf(workload).isEmpty());
    if (chosen.isEmpty()) {
      throw misuse("None of these engines runs these workloads. See --list.");
    }
    return chosen.stream().distinct().map(workload -> workload.scaled(scale)).toList();
  }

  private List<Engine> enginesOf(Workload workload) {
    return Stream.of(
            List.of(Engine.PODIUM),
            workload.peers(),
            interfaces ? workload.interfaces() : List.<Engine>of())
        .flatMap(List::stream)
        .filter(engines::contains)
        .toList();
  }

  private String describe(Workload workload) {
    return String.format(
        Locale.ROOT,
        "%-16s %,11d rows %,10d keys  %s %s",
        workload.name(),
        workload.orders().rows(),
        workload.orders().keys(),
        String.join(" ", workload.question().options()),
        enginesOf(workload));
  }

  private static ParameterException misuse(String message) {
    return new ParameterException(new CommandLine(new Bench()), message);
  }
}
