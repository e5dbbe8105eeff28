package dev.podium.event;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one text that stands for a key or a group of several parts. */
public final class CompoundKey {
  private CompoundKey() {}

  /** Joins with {@code |}, escaping it and the backslash. Empty if all the parts are. */
  public static String join(List<String> parts) {
    StringBuilder joined = new StringBuilder();
    for (int i = 0; i < parts.size(); i++) {
      joined.append(i == 0 ? "" : "|");
      joined.append(parts.get(i).replace("\\", "\\\\").replace("|", "\\|"));
    }
    return joined.length() < parts.size() ? "" : joined.toString();
  }

  /** One part of a key that has several, or null if it is empty. */
  public static @Nullable String part(String joined, int index) {
    StringBuilder part = new StringBuilder();
    int at = 0;
    for (int i = 0; i < joined.length() && at <= index; i++) {
      char c = joined.charAt(i);
      if (c == '|') {
        at++;
        continue;
      }
      c = c == '\\' ? joined.charAt(++i) : c;
      if (at == index) {
        part.append(c);
      }
    }
    return part.isEmpty() ? null : part.toString();
  }
}
