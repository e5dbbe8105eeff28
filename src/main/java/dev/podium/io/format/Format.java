package dev.podium.io.format;

import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import org.apache.commons.lang3.StringUtils;

/** The ways to write boards as text. */
public enum Format {
  TABLE(TableLayout::new, TableCells::new, "txt"),
  CSV(CsvLayout::new, CsvCells::new, "csv"),
  JSONL(JsonLayout::new, Cells::json, "jsonl", "ndjson", "json");

  @SuppressWarnings("ImmutableEnumChecker") // A constructor reference.
  private final BiFunction<Writer, Style, Layout> layouts;

  @SuppressWarnings("ImmutableEnumChecker") // A constructor reference.
  private final BiFunction<Writer, Style, Cells> cells;

  @SuppressWarnings("ImmutableEnumChecker") // List.of
  private final List<String> extensions;

  Format(
      BiFunction<Writer, Style, Layout> layouts,
      BiFunction<Writer, Style, Cells> cells,
      String... extensions) {
    this.layouts = layouts;
    this.cells = cells;
    this.extensions = List.of(extensions);
  }

  public static Optional<Format> ofFile(String name) {
    String extension = extension(name);
    return Arrays.stream(values()).filter(each -> each.extensions.contains(extension)).findFirst();
  }

  /** What follows the last dot, in lower case. Empty if there is no dot. */
  public static String extension(String name) {
    return StringUtils.substringAfterLast(name, '.').toLowerCase(Locale.ROOT);
  }

  public Layout layout(Writer out, Style style) {
    Selection selection = style.selection();
    return selection == null
        ? layouts.apply(out, style)
        : new RowLayout(selection, style.emit(), cells.apply(out, style));
  }
}
