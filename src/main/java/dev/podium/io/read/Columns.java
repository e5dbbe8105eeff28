package dev.podium.io.read;

import dev.podium.expr.Formulas;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The columns that a job reads, by the names that the user gave.
 *
 * @param time null for the one column that is plainly a time
 * @param needsTime false if the job has another clock; times are then 0
 * @param keys empty for {@code currency}
 * @param valueIsText whether values are counted as distinct texts, not read as numbers
 * @param gap holds each event's session gap, in seconds
 * @param formulas a condition, and what is worked out in place of a column
 * @param declared what a query calls the columns that it finds by position
 */
public record Columns(
    @Nullable String time,
    boolean needsTime,
    List<String> keys,
    List<String> groups,
    @Nullable String value,
    boolean valueIsText,
    @Nullable String gap,
    Formulas formulas,
    Map<String, String> declared)
    implements Serializable {
  static final String DEFAULT_KEY = "currency";

  public Columns {
    keys = List.copyOf(keys);
    groups = List.copyOf(groups);
    declared = Map.copyOf(declared);
  }

  public Columns(
      @Nullable String time,
      boolean needsTime,
      List<String> keys,
      List<String> groups,
      @Nullable String value,
      boolean valueIsText,
      @Nullable String gap) {
    this(time, needsTime, keys, groups, value, valueIsText, gap, Formulas.NONE, Map.of());
  }

  public boolean grouped() {
    return !groups.isEmpty() || formulas.group() != null;
  }

  boolean readsTime() {
    return needsTime && formulas.time() == null;
  }

  public boolean usesDefaultKey() {
    return keys.isEmpty() && formulas.key() == null;
  }

  /** The names to look for in an input. */
  List<String> names() {
    List<String> names = new ArrayList<>(usesDefaultKey() ? List.of(DEFAULT_KEY) : keys);
    names.addAll(groups);
    formulas.columns().forEach(column -> names.add(column.name()));
    for (String name : new @Nullable String[] {needsTime ? time : null, value, gap}) {
      if (name != null) {
        names.add(name);
      }
    }
    return names;
  }
}
