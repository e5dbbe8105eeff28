package dev.podium.query;

/** What becomes of an event that could be read. */
public enum Fate {
  COUNTED,
  /** Counted in the windows that are still open to it, and set aside for the others. */
  PARTLY_LATE,
  LATE,
  FILTERED;

  /**
   * By the first and the last end of the event's windows.
   *
   * @param cutoff the watermark less the allowed lateness
   */
  public static Fate of(long firstEnd, long lastEnd, long cutoff) {
    return firstEnd > cutoff ? COUNTED : lastEnd > cutoff ? PARTLY_LATE : LATE;
  }
}
