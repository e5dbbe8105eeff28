package dev.podium.window;

import dev.podium.time.Length;
import java.io.Serializable;
import java.time.Duration;
import java.time.Period;

/**
 * How events are cut into windows. Windows are half-open and aligned to the epoch.
 *
 * <p>{@code toString} gives the text that {@link #parse} reads.
 */
public sealed interface Windows extends Serializable
    permits AlignedWindows, SessionWindows, CountWindows {

  /** Back to back. */
  static SlidingWindows tumbling(Duration size) {
    return sliding(size, size);
  }

  /** Calendar days, weeks or months, in UTC unless moved {@link SlidingWindows#in} a zone. */
  static SlidingWindows tumbling(Period size) {
    return sliding(size, size);
  }

  /** Size and slide may be in any ratio. */
  static SlidingWindows sliding(Duration size, Duration slide) {
    return new SlidingWindows(Length.of(size), Length.of(slide), Alignment.EPOCH);
  }

  static SlidingWindows sliding(Period size, Period slide) {
    return new SlidingWindows(Length.of(size), Length.of(slide), Alignment.EPOCH);
  }

  /** From each period's start, growing by the step, until the period ends. */
  static CumulateWindows cumulate(Duration period, Duration step) {
    return new CumulateWindows(Length.of(period), Length.of(step), Alignment.EPOCH);
  }

  static CumulateWindows cumulate(Period period, Duration step) {
    return new CumulateWindows(Length.of(period), Length.of(step), Alignment.EPOCH);
  }

  /** A group's events merge while they are less than the gap apart. */
  static SessionWindows sessions(Duration gap) {
    return new SessionWindows(Length.of(gap));
  }

  /** One window for everything. */
  static AlignedWindows global() {
    return WholeStream.INSTANCE;
  }

  /** A group's events in runs of {@code size}, in time order. */
  static CountWindows count(long size) {
    return count(size, size);
  }

  /** After every {@code slide} events of a group, its last {@code size}. */
  static CountWindows count(long size, long slide) {
    return new CountWindows(size, slide);
  }

  /** Reads the command line's spelling, such as {@code sliding:1w/1d}. */
  static Windows parse(String spec, Alignment alignment) {
    return WindowSpec.parse(spec, alignment);
  }

  /** Where these are anchored. Those that cannot be shifted are at the epoch. */
  default Alignment alignment() {
    return Alignment.EPOCH;
  }

  /** About how many milliseconds lie between two ends; the most there are, if that is not known. */
  default long spacing() {
    return Long.MAX_VALUE;
  }
}
