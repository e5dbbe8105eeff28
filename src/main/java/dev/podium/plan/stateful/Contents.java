package dev.podium.plan.stateful;

import dev.podium.parts.Evictor;
import dev.podium.parts.Item;
import dev.podium.plan.general.Recipe;
import dev.podium.plan.general.Table;
import dev.podium.rank.Entry;
import dev.podium.window.Span;
import dev.podium.wire.Coded;
import dev.podium.wire.WireReader;
import dev.podium.wire.WireWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a window holds: its elements if an evictor has to see them, and else only accumulators. */
final class Contents<T> {
  private final Recipe<T> recipe;
  private final Evictors<T> evictors;
  private Table table = new Table();
  private List<Item<T>> items = new ArrayList<>();

  Contents(Rules<T> rules) {
    recipe = rules.recipe();
    evictors = rules.evictors();
  }

  void add(Item<T> item) {
    if (evictors.any()) {
      items.add(item);
    } else {
      recipe.tables().add(table, item);
    }
  }

  /** Moves the smaller into the larger, so that a growing session is not copied each time. */
  void absorb(Contents<T> other) {
    Contents<T> larger = other.size() > size() ? other : this;
    Contents<T> smaller = other.size() > size() ? this : other;
    larger.items.addAll(smaller.items);
    table = recipe.tables().merge(larger.table, smaller.table);
    items = larger.items;
  }

  /** Evicts, runs the window function, and evicts again. */
  List<Entry> evaluate(Span window, long end) {
    evict(evictors.before(), window);
    Table scored = evictors.any() ? new Table() : table;
    items.forEach(item -> recipe.tables().add(scored, item));
    evict(evictors.after(), window);
    return recipe.ranking().entries(recipe.best(scored, window, end));
  }

  void purge() {
    table = new Table();
    items = new ArrayList<>();
  }

  void write(WireWriter out) {
    Coded.write(recipe.tables().coder(), table, out);
    Coded.write(recipe.items(), items, out);
  }

  void read(WireReader in) {
    table = Coded.read(recipe.tables().coder(), in);
    items = new ArrayList<>(Coded.read(recipe.items(), in));
  }

  private void evict(@Nullable Evictor<T> evictor, Span window) {
    if (evictor != null && !items.isEmpty()) {
      Collections.sort(items);
      items = new ArrayList<>(evictor.keep(Collections.unmodifiableList(items), window));
    }
  }

  private long size() {
    return items.size() + table.events();
  }
}
