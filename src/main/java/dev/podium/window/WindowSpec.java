package dev.podium.window;

import static java.util.stream.Collectors.joining;

import dev.podium.time.Length;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads windows as the command line spells them. */
public final class WindowSpec {
  private static final List<Form> FORMS =
      List.of(
          new Form("tumbling:1m", (w, at) -> new SlidingWindows(w.length(0), w.length(0), at)),
          new Form("sliding:10s/5s", (w, at) -> new SlidingWindows(w.length(0), w.length(1), at)),
          new Form("cumulate:1d/1h", (w, at) -> new CumulateWindows(w.length(0), w.length(1), at)),
          new Form("session:30s", (w, at) -> new SessionWindows(w.length(0))),
          new Form("global", (w, at) -> Windows.global()),
          new Form("count:100", (w, at) -> Windows.count(w.events(0))),
          new Form("count:100/10", (w, at) -> Windows.count(w.events(0), w.events(1))));

  /** Stands for every spelling with the name of the example, and as many sizes. */
  private record Form(String example, BiFunction<Words, Alignment, Windows> maker) {}

  private record Words(String name, List<String> sizes) {
    static Words of(String spec) {
      String[] halves = spec.split(":", 2);
      return new Words(
          halves[0].strip().toLowerCase(Locale.ROOT),
          halves.length == 1 ? List.of() : List.of(halves[1].split("/", -1)));
    }

    boolean areLike(Words other) {
      return name.equals(other.name) && sizes.size() == other.sizes.size();
    }

    Length length(int index) {
      return Length.parse(sizes.get(index));
    }

    long events(int index) {
      String text = sizes.get(index);
      try {
        return Long.parseLong(text.strip());
      } catch (NumberFormatException e) {
        throw new IllegalArgumentException("'" + text + "' is not a number of events", e);
      }
    }
  }

  private WindowSpec() {}

  /** The column of {@code session:@COL}, or null for any other window. */
  public static @Nullable String gapColumn(String spec) {
    Matcher column = Pattern.compile("\\s*(?i:session)\\s*:\\s*@(.+)").matcher(spec);
    return column.matches() ? column.group(1) : null;
  }

  static Windows parse(String spec, Alignment alignment) {
    if (gapColumn(spec) != null) {
      return SessionWindows.OWN_GAPS;
    }
    Words words = Words.of(spec);
    for (Form form : FORMS) {
      if (words.areLike(Words.of(form.example))) {
        return form.maker.apply(words, alignment);
      }
    }
    String examples = FORMS.stream().map(Form::example).collect(joining(", "));
    throw new IllegalArgumentException(
        "'" + spec + "' is not a window; write it like " + examples + " or session:@COL");
  }
}
