package dev.podium.plan.general;

import dev.podium.board.Board;
import dev.podium.engine.publish.Publishing;
import dev.podium.plan.Publish;
import dev.podium.plan.intake.Plan;
import dev.podium.plan.stage.ParcelCoder;
import dev.podium.query.Early;
import dev.podium.score.Score;
import java.util.List;
import org.apache.beam.sdk.transforms.Combine;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.windowing.Trigger;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.jspecify.annotations.Nullable;

/**
 * The plan in plain Beam, for any {@code WindowFn}, {@code Trigger} and window function: window,
 * combine, take the best of each shard, and rank those through {@code Top.of}.
 */
public final class GeneralPlan<T>
    extends PTransform<
        PCollection<KV<KV<String, Integer>, Admitted<T>>>, PCollection<List<Board>>> {
  private static final long serialVersionUID = 1;

  private final Recipe<T> recipe;
  private final Trigger trigger;
  private final boolean discarding;
  private final Publishing rules;

  private GeneralPlan(Recipe<T> recipe, @Nullable BeamTrigger own, int shards) {
    this.recipe = recipe;
    trigger = own == null ? Panes.trigger(recipe.firing()) : own.trigger();
    discarding = own != null && own.discarding();
    Score points = recipe.tables().pointsReader();
    rules =
        new Publishing(recipe.firing(), points, recipe.assigner().merges(), shards, own != null);
  }

  /** With no trigger of the user's own, windows fire as the recipe's {@code Firing} says. */
  public static <T> Plan<T, ?> of(Recipe<T> recipe, @Nullable BeamTrigger own) {
    // Merging and counting need all of a window's elements, and groups spread the work anyway.
    boolean whole =
        own != null
            || recipe.assigner().merges()
            || recipe.firing().early() instanceof Early.After
            || recipe.naming().grouped();
    int shards = whole ? 1 : recipe.shards();
    return new Plan<>(
        "General", new ShardPacking<>(recipe, shards), new GeneralPlan<>(recipe, own, shards));
  }

  @Override
  public PCollection<List<Board>> expand(PCollection<KV<KV<String, Integer>, Admitted<T>>> input) {
    Window<KV<KV<String, Integer>, Admitted<T>>> window = Panes.into(recipe, trigger, closing());
    PCollection<KV<KV<String, Integer>, Table>> tables =
        input
            .apply(
                "Window",
                discarding ? window.discardingFiredPanes() : window.accumulatingFiredPanes())
            .apply("Combine", Combine.perKey(recipe.tables()));
    if (discarding) {
      return tables
          .apply("Top", ParDo.of(new PaneBoardFn<>(recipe)))
          .setCoder(Publish.BOARDS)
          .apply("Unwindow", Panes.leave());
    }
    return tables
        .apply("BestOfShard", ParDo.of(new ReportFn<>(recipe, rules)))
        .setCoder(ParcelCoder.ROUTED)
        .apply("Unwindow", Panes.leave())
        .apply("Top", new Publish(rules));
  }

  private Window.ClosingBehavior closing() {
    return !discarding && ReportFn.waitsForLastPane(rules)
        ? Window.ClosingBehavior.FIRE_ALWAYS
        : Window.ClosingBehavior.FIRE_IF_NON_EMPTY;
  }
}
