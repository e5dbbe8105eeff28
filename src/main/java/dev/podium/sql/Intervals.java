package dev.podium.sql;

import dev.podium.time.Length;
import java.math.BigDecimal;
import org.apache.calcite.avatica.util.TimeUnit;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIntervalLiteral;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;

/** Reads {@code INTERVAL} literals. */
final class Intervals {
  private Intervals() {}

  /** Days and months stay what they are, so that windows of them follow the calendar. */
  static Length length(SqlNode node) {
    if (node.getKind() == SqlKind.MINUS_PREFIX) {
      Length length = length(((SqlCall) node).operand(0));
      return new Length(-length.amount(), length.unit());
    }
    if (!(node instanceof SqlIntervalLiteral literal)) {
      throw new Mistake(node, "write an interval here, like INTERVAL '10' SECOND");
    }
    SqlIntervalLiteral.IntervalValue value =
        literal.getValueAs(SqlIntervalLiteral.IntervalValue.class);
    SqlIntervalQualifier qualifier = value.getIntervalQualifier();
    String text = value.getIntervalLiteral().strip();
    if (qualifier.getEndUnit() != null || !text.matches("[+-]?[0-9]{1,15}(\\.[0-9]{1,3})?")) {
      throw new Mistake(
          node, "write an interval as one number and one unit, like INTERVAL '90' SECOND");
    }
    BigDecimal amount = new BigDecimal(text).multiply(BigDecimal.valueOf(value.getSign()));
    return Mistake.at(node, () -> length(amount, qualifier.getStartUnit()));
  }

  static long millis(SqlNode node) {
    return Mistake.at(node, () -> length(node).millis());
  }

  static Length length(BigDecimal amount, TimeUnit unit) {
    return switch (unit) {
      case YEAR -> new Length(12 * whole(amount), Length.Unit.MONTHS);
      case QUARTER -> new Length(3 * whole(amount), Length.Unit.MONTHS);
      case MONTH -> new Length(whole(amount), Length.Unit.MONTHS);
      case WEEK -> new Length(7 * whole(amount), Length.Unit.DAYS);
      case DAY -> new Length(whole(amount), Length.Unit.DAYS);
      case HOUR, MINUTE, SECOND, MILLISECOND ->
          Length.ofMillis(whole(amount.multiply(unit.multiplier)));
      default -> throw new IllegalArgumentException("Podium does not measure in " + unit);
    };
  }

  private static long whole(BigDecimal amount) {
    try {
      return amount.longValueExact();
    } catch (ArithmeticException e) {
      throw new IllegalArgumentException(
          "an interval is at most 1,000 years, and has no fraction of a day or a longer unit", e);
    }
  }
}
