package dev.podium.bench.flink;

import java.util.List;
import java.util.PriorityQueue;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.table.data.RowData;

/** Keeps a window's latest orders as they come. Flink's own count evictor goes by arrival. */
final class Latest implements AggregateFunction<RowData, Latest.Kept, Latest.Kept> {
  private static final long serialVersionUID = 1L;

  private final int count;

  private record Order(long time, long line, String currency) implements Comparable<Order> {
    @Override
    public int compareTo(Order other) {
      return time != other.time ? Long.compare(time, other.time) : Long.compare(line, other.line);
    }
  }

  /** It stays on the heap, since a file needs no checkpoints. */
  static final class Kept {
    private final PriorityQueue<Order> orders = new PriorityQueue<>();
    private long lines;

    List<String> currencies() {
      return orders.stream().map(Order::currency).toList();
    }
  }

  Latest(int count) {
    this.count = count;
  }

  @Override
  public Kept createAccumulator() {
    return new Kept();
  }

  @Override
  public Kept add(RowData order, Kept kept) {
    long time = order.getLong(OrderRow.TIME);
    if (kept.orders.size() < count || time >= kept.orders.element().time) {
      kept.orders.add(new Order(time, kept.lines++, order.getString(OrderRow.CURRENCY).toString()));
      if (kept.orders.size() > count) {
        kept.orders.remove();
      }
    }
    return kept;
  }

  @Override
  public Kept getResult(Kept kept) {
    return kept;
  }

  @Override
  public Kept merge(Kept one, Kept other) {
    throw new UnsupportedOperationException("sliding windows never merge");
  }
}
