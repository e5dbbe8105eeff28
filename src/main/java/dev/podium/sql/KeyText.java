package dev.podium.sql;

import dev.podium.expr.Builtin;
import dev.podium.expr.ColumnRef;
import dev.podium.expr.Constant;
import dev.podium.expr.Expr;
import dev.podium.expr.Logic;
import dev.podium.expr.Type;
import java.util.List;

/** Values of any type as the text of a key or group, and back. */
final class KeyText {
  private KeyText() {}

  static Expr of(List<Expr> parts) {
    return parts.size() == 1
        ? of(parts.get(0))
        : Logic.LABEL.call(Type.TEXT, parts.stream().map(KeyText::of).toList());
  }

  static Expr of(Expr value) {
    if (!value.type().isText()) {
      return Builtin.TO_TEXT.call(Type.TEXT, value);
    }
    // In a key, NA is a name like any other.
    return value instanceof ColumnRef column ? column.as(Type.TEXT) : value;
  }

  /** Takes one of the parts out of their text. */
  static Expr part(Expr text, List<Expr> parts, Expr wanted) {
    Expr part =
        parts.size() == 1
            ? text
            : Builtin.LABEL_PART.call(Type.TEXT, text, Constant.of(parts.indexOf(wanted)));
    return read(part, wanted.type());
  }

  static Expr read(Expr text, Type type) {
    return type.isText()
        ? text
        : (type == Type.BOOLEAN ? Builtin.TO_BOOLEAN : Builtin.TO_NUMBER).call(type, text);
  }
}
