package dev.podium.plan.stateful;

import dev.podium.board.Board;
import dev.podium.board.BoardId;
import dev.podium.board.Timing;
import dev.podium.engine.Packer;
import dev.podium.engine.Parcel;
import dev.podium.engine.Sharding;
import dev.podium.parts.Item;
import dev.podium.parts.TriggerFunction.Answer;
import dev.podium.plan.general.Admitted;
import dev.podium.plan.general.Assigner;
import dev.podium.plan.general.BeamTrigger;
import dev.podium.plan.general.Panes;
import dev.podium.plan.general.Recipe;
import dev.podium.plan.stage.ParcelCoder;
import dev.podium.time.Timeline;
import java.util.ArrayList;
import java.util.List;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.GroupByKey;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.windowing.BoundedWindow;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;

/** Hands the discarding panes of a user's Beam trigger to the machines that evict. */
final class FedByPanes<T>
    extends PTransform<
        PCollection<KV<KV<String, Integer>, Admitted<T>>>, PCollection<List<Board>>> {
  private static final long serialVersionUID = 1;

  private final Rules<T> rules;
  private final BeamTrigger own;

  FedByPanes(Rules<T> rules, BeamTrigger own) {
    this.rules = rules;
    this.own = own;
  }

  @Override
  public PCollection<List<Board>> expand(PCollection<KV<KV<String, Integer>, Admitted<T>>> input) {
    Recipe<T> recipe = rules.recipe();
    return input
        .apply(
            "Window",
            Panes.into(recipe, own.trigger(), Window.ClosingBehavior.FIRE_ALWAYS)
                .discardingFiredPanes())
        .apply("Panes", GroupByKey.create())
        .apply("Pack", ParDo.of(new PackFn<>(recipe, own.discarding())))
        .setCoder(ParcelCoder.ROUTED)
        .apply("Unwindow", Panes.leave())
        .apply("Evict", StatefulPlan.machines(rules));
  }

  private static final class PackFn<T>
      extends DoFn<KV<KV<String, Integer>, Iterable<Admitted<T>>>, KV<Long, Parcel>> {
    private static final long serialVersionUID = 1;

    private final Recipe<T> recipe;
    private final Answer firing;

    PackFn(Recipe<T> recipe, boolean discarding) {
      this.recipe = recipe;
      this.firing = discarding ? Answer.FIRE_AND_PURGE : Answer.FIRE;
    }

    @ProcessElement
    public void pack(ProcessContext context, BoundedWindow window) {
      String group = context.element().getKey().getKey();
      List<Item<T>> items = new ArrayList<>();
      context.element().getValue().forEach(element -> items.add(element.item()));
      if (Panes.isEcho(context.pane(), items.size())) {
        return;
      }
      Timing timing = Panes.timing(context.pane());
      boolean onlyCloses = items.isEmpty() && timing != Timing.ON_TIME;
      FiredPane<T> pane =
          new FiredPane<>(
              new BoardId(recipe.assigner().span(window), group),
              Assigner.end(window),
              timing,
              onlyCloses ? Answer.CONTINUE : firing,
              context.pane().isLast(),
              items);
      // The parcels of a bounded input are run in the order of this number.
      long due = Timeline.START + (recipe.complete() ? context.pane().getIndex() : 0);
      Packer packer = new Packer((route, parcel) -> context.output(KV.of(route, parcel)));
      int route = Sharding.spread(group, recipe.shards());
      WindowMachine.write(pane, recipe.items(), packer.piece(route, due, Parcel.NO_PEEK));
      packer.flush();
    }
  }
}
