package dev.podium.expr;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parts of an event that are worked out from a record, over {@link ColumnRef}s. A part that is
 * null here is read straight from its column, which is faster.
 *
 * @param where a record for which it does not hold is filtered
 */
public record Formulas(
    @Nullable Expr where,
    @Nullable Expr time,
    @Nullable Expr key,
    @Nullable Expr group,
    @Nullable Expr value)
    implements Serializable {
  public static final Formulas NONE = where(null);

  public static Formulas where(@Nullable Expr condition) {
    return new Formulas(condition, null, null, null, null);
  }

  /** Each column that is read, once for each type that it is read as. */
  public List<ColumnRef> columns() {
    return Stream.of(where, time, key, group, value)
        .filter(Objects::nonNull)
        .flatMap(formula -> formula.leaves(ColumnRef.class))
        .distinct()
        .toList();
  }

  /** The same formulas over a row that holds the {@link #columns}, in their order. */
  public Formulas bound() {
    return new Formulas(bound(where), bound(time), bound(key), bound(group), bound(value));
  }

  private @Nullable Expr bound(@Nullable Expr formula) {
    List<ColumnRef> columns = columns();
    return formula == null
        ? null
        : Threshold.wherever(
            formula.withLeaves(
                leaf ->
                    leaf instanceof ColumnRef column
                        ? new Slot(columns.indexOf(column), column.type())
                        : leaf));
  }
}
