package dev.podium.bench.workload;

/** Options that change what Podium does, and not its answer. */
public enum Wording {
  USUAL,
  /** A {@code --where} that reads a number and keeps every row. */
  WHERE,
  /** A changelog in place of boards. */
  CHANGELOG
}
