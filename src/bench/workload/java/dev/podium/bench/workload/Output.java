package dev.podium.bench.workload;

/** Where the boards go. */
public enum Output {
  CSV,
  JSONL,
  KAFKA,
  /** For Podium. A peer writes a CSV file. */
  POSTGRES
}
