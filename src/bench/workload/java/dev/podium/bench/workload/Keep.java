package dev.podium.bench.workload;

import java.io.Serializable;
import java.time.Duration;

/** Which of a window's orders count. */
public sealed interface Keep extends Serializable {
  /** The value of Podium's {@code --keep}. */
  String spec();

  /** Those so close to the latest. */
  record Within(Duration age) implements Keep {
    @Override
    public String spec() {
      return "within:" + age.toSeconds() + "s";
    }
  }

  /** So many of the latest. Of equal times, the later line is later. */
  record Last(int count) implements Keep {
    @Override
    public String spec() {
      return "last:" + count;
    }
  }
}
