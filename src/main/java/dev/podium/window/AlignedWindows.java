package dev.podium.window;

/**
 * Windows whose bounds do not depend on the events. A new kind is a class that gives its {@link
 * Grid}, and a line in {@link WindowSpec}.
 */
public non-sealed interface AlignedWindows extends Windows {
  Grid grid();
}
