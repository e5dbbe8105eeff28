package dev.podium.generate;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded orders: the same traffic always gives the same ones. */
public final class Orders {
  private static final List<String> MAJORS =
      List.of("USD", "EUR", "JPY", "GBP", "CNY", "AUD", "CAD", "CHF", "HKD", "SGD", "SEK", "KRW");

  private final Traffic traffic;
  private final SplittableRandom random;
  private final String[] currencies;
  private final double[] weightsUpTo;

  /** Takes orders. */
  public interface Sink {
    void write(Order order);

    /** Comes before each wait. */
    void flush();

    /** Passes on only the orders whose time is in {@code [start, end)}. */
    default Sink between(long start, long end) {
      Sink all = this;
      return new Sink() {
        @Override
        public void write(Order order) {
          if (order.time() >= start && order.time() < end) {
            all.write(order);
          }
        }

        @Override
        public void flush() {
          all.flush();
        }
      };
    }
  }

  public Orders(Traffic traffic) {
    this.traffic = traffic;
    random = new SplittableRandom(traffic.seed());
    Stream<String> madeUp =
        IntStream.iterate(26 * 26, n -> n + 1)
            .mapToObj(Orders::letters)
            .filter(code -> !MAJORS.contains(code));
    currencies =
        Stream.concat(MAJORS.stream(), madeUp).limit(traffic.keys()).toArray(String[]::new);
    weightsUpTo = new double[traffic.keys()];
    double sum = 0;
    for (int i = 0; i < weightsUpTo.length; i++) {
      sum += StrictMath.pow(i + 1, -traffic.skew());
      weightsUpTo[i] = sum;
    }
  }

  /**
   * Sends orders until there are {@code count}, or until told to stop.
   *
   * @param speed how many times faster than the wall clock event time runs; infinite for no waiting
   */
  public void send(long count, double speed, Sink sink, BooleanSupplier stopped) {
    long began = System.nanoTime();
    long allowedUpTo = -1;
    for (long n = 0; n < count && !stopped.getAsBoolean(); n++) {
      long elapsed = traffic.elapsed(n);
      if (elapsed > allowedUpTo && Double.isFinite(speed)) {
        sink.flush();
        long due = began + (long) (elapsed * 1e6 / speed);
        while (System.nanoTime() - due < 0 && !stopped.getAsBoolean()) {
          LockSupport.parkNanos(Math.min(due - System.nanoTime(), 100_000_000));
        }
        allowedUpTo = elapsed;
      }
      sink.write(next(traffic.start() + elapsed));
    }
    sink.flush();
  }

  private Order next(long sentAt) {
    long mostBehind =
        random.nextDouble() < traffic.stragglers() ? traffic.straggle() : traffic.disorder();
    long behind = mostBehind == 0 ? 0 : random.nextLong(mostBehind);
    int found =
        Arrays.binarySearch(weightsUpTo, random.nextDouble(weightsUpTo[weightsUpTo.length - 1]));
    String user = traffic.users() == 0 ? null : "u" + random.nextInt(traffic.users());
    return new Order(
        sentAt - behind,
        random.nextLong(100, 100_000),
        currencies[found < 0 ? -found - 1 : found],
        user);
  }

  private static String letters(int number) {
    return (number < 26 ? "" : letters(number / 26)) + (char) ('A' + number % 26);
  }
}
