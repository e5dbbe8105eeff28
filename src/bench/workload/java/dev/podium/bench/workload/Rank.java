package dev.podium.bench.workload;

/** How keys with equal scores are numbered. */
public enum Rank {
  ROW("ROW_NUMBER() OVER (%s ORDER BY score DESC, currency)"),
  RANK("RANK() OVER (%s ORDER BY score DESC)"),
  DENSE("DENSE_RANK() OVER (%s ORDER BY score DESC)");

  private final String sql;

  Rank(String sql) {
    this.sql = sql;
  }

  /** SQL's function and order, for a column named {@code score}. */
  public String sql(String partition) {
    return sql.formatted(partition);
  }
}
