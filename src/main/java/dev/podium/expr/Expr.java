package dev.podium.expr;

import java.io.Serializable;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A typed expression with SQL's null logic, which workers evaluate without a SQL library. Equal
 * expressions are {@code equals}, and {@code toString} gives the {@link SqlText} by which saved
 * state knows them.
 */
public interface Expr extends Serializable {
  Type type();

  /** Throws {@link BadValue} if the row holds something that the expression cannot read. */
  @Nullable Object evaluate(Row row);

  default boolean holds(Row row) {
    return evaluate(row) instanceof Boolean truth && truth;
  }

  default Stream<Expr> leaves() {
    return Stream.of(this);
  }

  default <T> Stream<T> leaves(Class<T> kind) {
    return leaves().filter(kind::isInstance).map(kind::cast);
  }

  default Expr withLeaves(UnaryOperator<Expr> replacement) {
    return replacement.apply(this);
  }

  /** Stands for a value until it is replaced by the {@link Slot} that holds it. */
  interface Symbol extends Expr {
    @Override
    default Object evaluate(Row row) {
      throw new IllegalStateException(this + " has no slot");
    }
  }
}
