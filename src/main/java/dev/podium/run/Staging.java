package dev.podium.run;

import dev.podium.io.Failure;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.apache.flink.runtime.jobgraph.JobGraph;

/** The jars that a job's workers need. A cluster has Flink's and the logging's itself. */
final class Staging {
  /** For options, SQL and views. Flink takes 40 ms over each jar that it is sent, however small. */
  private static final String ONLY_FOR_THE_COMMAND =
      "(picocli|flink-sql-parser|calcite-|avatica-|d3-|prometheus-metrics-|jline-native).*";

  private Staging() {}

  static List<Path> jars() {
    Pattern leftOut = Pattern.compile(notForClusters() + "|" + ONLY_FOR_THE_COMMAND);
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> entry.endsWith(".jar"))
        .map(entry -> Path.of(entry).toAbsolutePath())
        .filter(jar -> !leftOut.matcher(String.valueOf(jar.getFileName())).matches())
        .toList();
  }

  /** The build has the list, since it leaves the same jars out of the bundled one. */
  private static String notForClusters() {
    try (JarFile own = new JarFile(ownJar().toFile())) {
      return own.getManifest().getMainAttributes().getValue("Not-For-Clusters");
    } catch (IOException e) {
      throw Failure.cannot("read " + ownJar(), e);
    }
  }

  static Path ownJar() {
    try {
      return Path.of(Staging.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  static void add(List<Path> jars, JobGraph graph) {
    jars.forEach(jar -> graph.addJar(new org.apache.flink.core.fs.Path(jar.toUri())));
  }
}
