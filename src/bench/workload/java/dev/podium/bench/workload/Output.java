package dev.podium.bench.workload;

/** Where the boards go. */
public enum Output {
  CSV,
  JSONL,
  KAFKA,
  POSTGRES
}
