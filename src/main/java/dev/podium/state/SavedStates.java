package dev.podium.state;

import dev.podium.io.spool.Folder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A job's checkpoints and savepoints. Each run has a folder of its own, and its first checkpoint is
 * whole, so earlier runs' folders can go as soon as it is there.
 */
public record SavedStates(Folder folder) {
  private static final String COMPLETE = "_metadata";

  /** Flink's folder for a run. */
  public Folder of(long run) {
    return folder.child(Long.toString(run));
  }

  /** A number above that of every earlier run, even if the clock was put back. */
  long nextRun() {
    return Math.max(System.currentTimeMillis(), runs().stream().findFirst().orElse(0L) + 1);
  }

  /** The newest complete one, if any. */
  @Nullable String newest() {
    return runs().stream().flatMap(run -> newestOf(run).stream()).findFirst().orElse(null);
  }

  /** Removes the earlier runs if this one has saved its state, and says whether it has. */
  public boolean releaseBefore(long run) {
    boolean saved = newestOf(run).isPresent();
    if (saved) {
      runs().stream().filter(earlier -> earlier < run).forEach(earlier -> of(earlier).remove());
    }
    return saved;
  }

  /** Removes the oldest first, so that a crash on the way cannot bring an old one back. */
  void removeAll() {
    runs().stream().sorted().forEach(run -> of(run).remove());
  }

  /** Newest first. */
  private List<Long> runs() {
    return folder.folders().stream()
        .filter(name -> name.matches("[0-9]{1,18}"))
        .map(Long::valueOf)
        .sorted(Comparator.reverseOrder())
        .toList();
  }

  /** A savepoint is the last thing that a run makes. */
  private Optional<String> newestOf(long run) {
    List<Folder> candidates = new ArrayList<>();
    for (String name : of(run).folders()) {
      Folder inner = of(run).child(name);
      if (name.startsWith("savepoint-")) {
        candidates.add(0, inner);
      } else {
        inner.folders().stream()
            .filter(checkpoint -> checkpoint.matches("chk-[0-9]+"))
            .sorted(
                Comparator.comparingLong(checkpoint -> -Long.parseLong(checkpoint.substring(4))))
            .forEach(checkpoint -> candidates.add(inner.child(checkpoint)));
      }
    }
    return candidates.stream()
        .filter(each -> each.names().contains(COMPLETE))
        .map(Folder::path)
        .findFirst();
  }
}
