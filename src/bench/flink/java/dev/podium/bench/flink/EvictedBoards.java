package dev.podium.bench.flink;

import dev.podium.bench.workload.Keep;
import dev.podium.bench.workload.Window;
import java.time.Instant;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.windowing.AllWindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.evictors.TimeEvictor;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.table.data.RowData;
import org.apache.flink.util.Collector;

/** Counts what is kept of each window. Flink SQL has no evictors. */
final class EvictedBoards {
  private EvictedBoards() {}

  static DataStream<String> of(DataStream<RowData> orders, Window.Sliding window, Keep keep) {
    var windows = SlidingEventTimeWindows.of(window.size(), window.slide());
    if (keep instanceof Keep.Within within) {
      return orders
          .map(order -> order.getString(OrderRow.CURRENCY).toString(), Types.STRING)
          .windowAll(windows)
          .evictor(TimeEvictor.of(within.age()))
          .apply(new WriteBoard());
    }
    return orders
        .windowAll(windows)
        .aggregate(new Latest(((Keep.Last) keep).count()), new WriteLatest());
  }

  private static final class WriteLatest
      implements AllWindowFunction<Latest.Kept, String, TimeWindow> {
    @Override
    public void apply(TimeWindow window, Iterable<Latest.Kept> kept, Collector<String> rows) {
      new WriteBoard().apply(window, kept.iterator().next().currencies(), rows);
    }
  }

  private static final class WriteBoard implements AllWindowFunction<String, String, TimeWindow> {
    @Override
    public void apply(TimeWindow window, Iterable<String> currencies, Collector<String> rows) {
      Tally tally = new Tally();
      currencies.forEach(currency -> tally.add(currency, 1));
      Instant start = Instant.ofEpochMilli(window.getStart());
      tally.writeBoard(start + "," + Instant.ofEpochMilli(window.getEnd()) + ",", rows::collect);
    }
  }
}
