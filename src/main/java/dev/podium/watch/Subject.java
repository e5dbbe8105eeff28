package dev.podium.watch;

import dev.podium.board.Board;
import dev.podium.query.Query;
import dev.podium.time.Timeline;
import dev.podium.window.Grid;
import java.time.ZoneId;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What is being watched.
 *
 * @param name of the job, or of the results
 * @param title what the boards rank, in words
 * @param query null for results that are only read
 * @param zone in which times are shown
 * @param shown a board as people are to see it
 */
public record Subject(
    String name,
    String title,
    @Nullable Query query,
    boolean live,
    ZoneId zone,
    UnaryOperator<Board> shown) {
  /** Shows boards as they are. */
  public Subject(String name, String title, @Nullable Query query, boolean live, ZoneId zone) {
    this(name, title, query, live, zone, UnaryOperator.identity());
  }

  /** Null where events decide the windows, or the job is not known. */
  @Nullable Grid grid() {
    return query == null ? null : query.grid();
  }

  /** The latest window end whose board is due at a watermark. */
  long dueAt(long watermark) {
    return query == null
        ? Timeline.START
        : Math.min(watermark - query.firing().delay(), query.range().until());
  }
}
