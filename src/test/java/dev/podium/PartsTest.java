package dev.podium;

import static java.time.Duration.ofSeconds;

import dev.podium.parts.Evictor;
import dev.podium.parts.Item;
import dev.podium.parts.TriggerFunction;
import dev.podium.parts.TriggerFunction.Answer;
import dev.podium.parts.WindowFunction;
import dev.podium.query.Emit;
import dev.podium.testing.Order;
import dev.podium.window.AlignedWindows;
import dev.podium.window.Grid;
import dev.podium.window.Span;
import dev.podium.window.Windows;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.beam.sdk.coders.VarIntCoder;
import org.apache.beam.sdk.transforms.Mean;
import org.apache.beam.sdk.transforms.windowing.AfterPane;
import org.apache.beam.sdk.transforms.windowing.DefaultTrigger;
import org.apache.beam.sdk.transforms.windowing.Repeatedly;
import org.apache.beam.sdk.transforms.windowing.Sessions;
import org.apache.beam.sdk.transforms.windowing.Trigger;
import org.joda.time.Duration;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Triggers, evictors, window functions and assigners of a user's own. */
class PartsTest {
  private static final Leaderboard<Order> ALL = Leaderboard.<Order>all().of(Order::currency);
  private static final Leaderboard<Order> SUMS = ALL.by(WindowFunction.sum(Order::amount));
  private static final Leaderboard<Order> TENS = SUMS.over(Windows.tumbling(ofSeconds(10)));
  private static final Leaderboard<Order> SESSIONS = SUMS.over(Windows.sessions(ofSeconds(5)));
  private static final Trigger EACH = Repeatedly.forever(AfterPane.elementCountAtLeast(1));

  /** An order's region, if it has one, is the answer to it. */
  private static final TriggerFunction<Order, Integer> AS_TOLD =
      (item, context) ->
          item.value().region() == null ? Answer.CONTINUE : Answer.valueOf(item.value().region());

  private static final List<Story> TRIGGER_FUNCTIONS =
      List.of(
          Story.of(
              "fire keeps the elements, and fires again unchanged",
              TENS.triggering(AS_TOLD),
              "USD@1 FIRE/USD@2 FIRE/USD@3=0 USD@4",
              "0..10 early USD=2",
              "0..10 early USD=2",
              "0..10 on_time USD=3"),
          Story.of(
              "purge drops them unseen",
              TENS.triggering(AS_TOLD),
              "USD@1 PURGE/USD@2 EUR@3",
              "0..10 on_time EUR=1"),
          Story.of(
              "fire and purge leaves an empty window, which has no board",
              TENS.triggering(AS_TOLD),
              "USD@1 FIRE_AND_PURGE/USD@2 FIRE_AND_PURGE/EUR@3",
              "0..10 early USD=2",
              "0..10 early EUR=1"),
          Story.of(
                  "a bounded input is seen in time order, and every firing is a board",
                  TENS.triggering(AS_TOLD),
                  "FIRE_AND_PURGE/EUR@3 FIRE_AND_PURGE/USD@2 GBP@9 USD@1",
                  "0..10 early USD=2",
                  "0..10 early EUR=1",
                  "0..10 on_time GBP=1")
              .bounded(),
          Story.of(
                  "late elements fire only if the trigger says so",
                  TENS.triggering(AS_TOLD)
                      .withAllowedLateness(ofSeconds(5))
                      .emitting(Emit.CHANGELOG),
                  "USD@1; watermark 11; USD@2; FIRE/USD@3; USD@4; watermark 15; FIRE/USD@5",
                  "0..10 on_time USD=1",
                  "0..10 late USD=3",
                  "0..10 final USD=3")
              .settingAside(List.of("USD@5"), List.of()),
          Story.of(
              "state merges with sessions, and the old bounds are withdrawn",
              SESSIONS.triggering(new SecondAndFifth()),
              "USD@0 USD@1; USD@2 EUR@10; EUR@6",
              "0..6 early USD=2",
              "0..6 withdrawn",
              "0..15 early USD=3 EUR=2",
              "0..15 on_time USD=3 EUR=2"),
          Story.of(
              "a purged session's board is not withdrawn",
              SESSIONS.triggering(AS_TOLD),
              "FIRE_AND_PURGE/USD@0; EUR@3",
              "0..5 early USD=1",
              "0..8 on_time EUR=1"),
          Story.of(
              "count windows",
              SUMS.over(Windows.count(3)).triggering(AS_TOLD),
              "USD@1 FIRE_AND_PURGE/USD@2 EUR@3; watermark 4; FIRE/GBP@5",
              "#0..3 early USD=2",
              "#0..3 on_time EUR=1",
              "#3..4 on_time GBP=1",
              "#3..6 early GBP=1",
              "#3..6 withdrawn"),
          Story.of(
              "event timers fire, and cancelled ones do not",
              TENS.triggering(new AfterSilence()),
              "USD@1; watermark 2; USD@2; watermark 3; watermark 4; USD@9",
              "0..10 early USD=2",
              "0..10 on_time USD=3"),
          Story.of(
              "a timer that sets the next stops when the input ends",
              SUMS.over(Windows.global()).triggering(new Ticking()),
              "USD@1; watermark 21; USD@22",
              "global early USD=1",
              "global early USD=1",
              "global early USD=2"),
          Story.of(
              "processing timers",
              TENS.triggering(
                  (item, context) -> {
                    long time = context.processingTime() + 5000;
                    context.cancelProcessingTimer(time - 1000);
                    context.setProcessingTimer(time);
                    return Answer.CONTINUE;
                  }),
              "USD@1; wait 1; USD@2; wait 6; USD@3; wait 2; USD@4",
              "0..10 early USD=2",
              "0..10 on_time USD=4"));

  private static final List<Story> BEAM_TRIGGERS =
      List.of(
          Story.of(
              "accumulating",
              TENS.triggering(EACH).emitting(Emit.CHANGELOG),
              "USD@1; watermark 2; EUR@2=3; watermark 3; EUR@4=0; watermark 5",
              "0..10 early USD=1",
              "0..10 early EUR=3 USD=1",
              "0..10 early EUR=3 USD=1",
              "0..10 on_time EUR=3 USD=1",
              "0..10 final EUR=3 USD=1"),
          Story.of(
              "discarding",
              TENS.triggeringAndDiscarding(DefaultTrigger.of()).withAllowedLateness(ofSeconds(9)),
              "USD@1 USD@2; watermark 11; EUR@3",
              "0..10 on_time USD=2",
              "0..10 late EUR=1"),
          Story.of(
              "in sessions",
              SESSIONS.triggering(DefaultTrigger.of()).withAllowedLateness(ofSeconds(9)),
              "USD@0; watermark 6; EUR@4",
              "0..5 on_time USD=1",
              "0..5 withdrawn",
              "0..9 on_time EUR=1 USD=1"),
          Story.of(
                  "on a bounded input",
                  SESSIONS.triggering(DefaultTrigger.of()),
                  "USD@0 EUR@4",
                  "0..9 on_time EUR=1 USD=1")
              .bounded());

  private static final List<Story> EVICTORS =
      List.of(
          Story.of(
              "by count",
              TENS.evictingBefore(Evictor.count(2)),
              "GBP@9 USD@1 EUR@5",
              "0..10 on_time EUR=1 GBP=1"),
          Story.of(
              "by time, in the stateful plan",
              SESSIONS.evictingBefore(Evictor.time(ofSeconds(4))).withoutTuning(),
              "USD@1 EUR@2 GBP@5",
              "1..10 on_time EUR=1 GBP=1"),
          Story.of(
              "by delta, and what is evicted stays so",
              TENS.triggering(AS_TOLD)
                  .evictingBefore(Evictor.delta(5, (a, b) -> Math.abs(a.amount() - b.amount()))),
              "USD@1=10 FIRE/EUR@2=15 GBP@3=11",
              "0..10 early EUR=15",
              "0..10 on_time EUR=15 GBP=11"),
          Story.of(
              "after the function",
              TENS.triggering(AS_TOLD).evictingAfter(Evictor.count(1)),
              "USD@1 FIRE/EUR@2 GBP@3",
              "0..10 early EUR=1 USD=1",
              "0..10 on_time EUR=1 GBP=1"),
          Story.of(
              "a user's own, in count windows",
              SUMS.over(Windows.count(3)).evictingBefore((items, window) -> items.subList(0, 1)),
              "EUR@2 USD@1 GBP@3 JPY@4",
              "#0..3 on_time USD=1",
              "#3..4 on_time JPY=1"),
          Story.of(
              "under a Beam trigger, in sessions",
              SESSIONS
                  .triggering(DefaultTrigger.of())
                  .withAllowedLateness(ofSeconds(20))
                  .evictingAfter(Evictor.count(1)),
              "USD@0 EUR@1; watermark 7; GBP@5; watermark 11; JPY@2",
              "0..6 on_time EUR=1 USD=1",
              "0..6 withdrawn",
              "0..10 on_time EUR=1 GBP=1",
              "0..10 late GBP=1 JPY=1"),
          Story.of(
              "under a Beam trigger, when the watermark jumps past the lateness",
              TENS.triggering(DefaultTrigger.of())
                  .withAllowedLateness(ofSeconds(9))
                  .evictingAfter(Evictor.count(1)),
              "USD@1 EUR@2; watermark 99",
              "0..10 on_time EUR=1 USD=1"),
          Story.of(
              "under a discarding Beam trigger",
              TENS.triggeringAndDiscarding(DefaultTrigger.of())
                  .withAllowedLateness(ofSeconds(9))
                  .evictingBefore(Evictor.count(2)),
              "USD@1 EUR@2 GBP@3; watermark 11; JPY@0",
              "0..10 on_time EUR=1 GBP=1",
              "0..10 late JPY=1"));

  /** A whole kind of window: the first second, the next two, the next four, and so on. */
  private record Doubling() implements AlignedWindows, Grid {
    @Override
    public Grid grid() {
      return this;
    }

    @Override
    public long start(long window) {
      return 1000 * ((1L << window) - 1);
    }

    @Override
    public long end(long window) {
      return start(window + 1);
    }

    @Override
    public long firstEndingAfter(long time) {
      return lastStartingBy(time);
    }

    @Override
    public long lastStartingBy(long time) {
      return Long.SIZE - 1L - Long.numberOfLeadingZeros(Math.max(0, time) / 1000 + 1);
    }

    @Override
    public long overlap() {
      return 1;
    }

    @Override
    public boolean coversAllTime() {
      return true;
    }
  }

  private static final List<Story> ASSIGNERS =
      List.of(
          Story.of(
                  "a new kind of window needs only its grid",
                  SUMS.over(new Doubling()).withAllowedLateness(ofSeconds(3)).emitting(Emit.FINAL),
                  "USD@0 EUR@1 USD@3; watermark 5; EUR@2 JPY@0",
                  "0..1 final USD=1",
                  "1..3 final EUR=2",
                  "3..7 final USD=1")
              .settingAside(List.of("JPY@0"), List.of()),
          Story.of(
                  "a merging WindowFn",
                  SUMS.over(Sessions.withGapDuration(Duration.standardSeconds(5))),
                  "USD@0 EUR@8; USD@4; watermark 20; GBP@19",
                  "0..13 on_time USD=2 EUR=1")
              .settingAside(List.of("GBP@19"), List.of()),
          Story.of(
                  "a window type of the user's own, which reads the element",
                  SUMS.over(new UntilAmount(), window -> Span.ofTime(0, window.end)),
                  "USD@1=5 EUR@2=5 GBP@3=8; watermark 6; JPY@4=5",
                  "0..5 on_time EUR=5 USD=5",
                  "0..8 on_time GBP=8")
              .settingAside(List.of("JPY@4"), List.of()));

  @TestFactory
  Stream<DynamicTest> onTheDirectRunner() {
    return Story.onDirectRunner(all());
  }

  @TestFactory
  Stream<DynamicTest> onFlink() {
    return Story.onFlink(all(), output -> output);
  }

  private static List<Story> all() {
    return Stream.of(TRIGGER_FUNCTIONS, BEAM_TRIGGERS, EVICTORS, ASSIGNERS, windowFunctions())
        .flatMap(List::stream)
        .toList();
  }

  /** Each in sessions that a late element joins, in the general plan and in the stateful one. */
  private static List<Story> windowFunctions() {
    WindowFunction<Order, Order> largest =
        WindowFunction.reduce((a, b) -> a.amount() > b.amount() ? a : b);
    return Stream.of(
            scoring(
                "combine",
                WindowFunction.combine(Order::amount, VarIntCoder.of(), Mean.of()),
                "EUR=7 USD=2"),
            scoring("reduce", largest.then((key, window, order) -> order.second()), "USD=4 EUR=1"),
            scoring(
                "fold",
                WindowFunction.fold(0, (digits, order) -> digits * 10 + order.amount()),
                "USD=132 EUR=7"),
            scoring(
                "process",
                WindowFunction.process(
                    (key, window, orders) ->
                        key.equals("EUR") ? null : window.end() + orders.size()),
                "USD=13003"),
            scoring(
                "a score and then a function",
                WindowFunction.<Order>count().then((key, window, n) -> n.intValue() * 0.1f),
                "USD=0.3 EUR=0.1"))
        .flatMap(story -> Stream.of(story, story.with("stateful", PartsTest::stateful)))
        .toList();
  }

  private static Leaderboard<Order> stateful(Leaderboard<Order> board) {
    return board.evictingBefore(Evictor.count(99));
  }

  private static Story scoring(
      String name, WindowFunction<Order, ? extends Number> function, String entries) {
    return Story.of(
        name,
        SESSIONS.by(function).withAllowedLateness(ofSeconds(20)).emitting(Emit.FINAL),
        "USD@8=2 USD@0=1 EUR@1=7; watermark 14; USD@4=3",
        "0..13 final " + entries);
  }

  private static final class SecondAndFifth implements TriggerFunction<Order, Integer> {
    @Override
    public Answer onElement(Item<Order> item, Context<Integer> context) {
      int seen = Objects.requireNonNullElse(context.state(), 0) + 1;
      context.setState(seen);
      return seen == 2 || seen == 5 ? Answer.FIRE : Answer.CONTINUE;
    }

    @Override
    public Integer merge(Integer earlier, Integer later) {
      return earlier + later;
    }
  }

  /** Fires two seconds after the last element. */
  private static final class AfterSilence implements TriggerFunction<Order, Long> {
    @Override
    public Answer onElement(Item<Order> item, Context<Long> context) {
      if (context.state() != null) {
        context.cancelEventTimer(context.state());
      }
      context.setState(item.time() + 2000);
      context.setEventTimer(item.time() + 2000);
      return Answer.CONTINUE;
    }
  }

  /** Fires at each multiple of ten seconds. */
  private static final class Ticking implements TriggerFunction<Order, Long> {
    @Override
    public Answer onElement(Item<Order> item, Context<Long> context) {
      context.setEventTimer((item.time() / 10_000 + 1) * 10_000);
      return Answer.CONTINUE;
    }

    @Override
    public Answer onEventTime(long time, Context<Long> context) {
      context.setEventTimer(time + 10_000);
      return Answer.FIRE;
    }

    @Override
    public Answer onWindowEnd(Context<Long> context) {
      return Answer.CONTINUE;
    }
  }
}
