package dev.podium.engine.table;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;

import dev.podium.wire.WireReader;
import dev.podium.wire.WireWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventTest {
  @ParameterizedTest
  @ValueSource(longs = {1, 7, 1000, 1001, 1_000_000, 250_000_000_000_000L})
  void manyAreSortedAndComeBackFromTheWire(long spread) {
    Random random = new Random(spread);
    List<Event> events = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      long time = random.nextLong(spread) - spread / 4;
      events.add(new Event(time, random.nextInt(), "k" + random.nextInt(200), null));
    }
    List<Event> expected = events.stream().sorted().toList();

    Event.sort(events);
    WireWriter wire = new WireWriter();
    Event.writeAll(events, wire);

    assertThat(Event.readAll(new WireReader(wire.toBytes())), is(expected));
  }
}
