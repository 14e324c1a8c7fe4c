package io.rewardstock.domain.model;

import static java.util.UUID.randomUUID;

import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.command.terms.CreatePool;
import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.command.terms.LoadSeatPlan;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.Metadata;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.support.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** A project's goods, made in the service and in the model alike, and the service's ids for the model's numbers. */
final class ModelCatalog {

    final Model model;
    final UUID projectId = randomUUID();
    final UUID pool = randomUUID();
    final List<UUID> rewards = new ArrayList<>();

    private final SystemUnderTest stage;
    private final Map<Integer, List<UUID>> options = new HashMap<>();

    ModelCatalog(SystemUnderTest stage) {
        this.stage = stage;
        ModelReward shirt = new ModelReward(7);
        shirt.limit = 3;
        shirt.optionTotals = new int[] {3, 5};
        ModelReward hall = new ModelReward(12);
        hall.limit = 5;
        hall.rows = 2;
        ModelReward theatre = new ModelReward(12);
        theatre.rows = 2;
        theatre.categorised = true;
        theatre.optionTotals = new int[] {12, 2, 12};
        ModelReward poster = new ModelReward(9);
        poster.main = 0;
        stage.must(new CreatePool(
                pool, projectId, new PoolTerms("Pressing", (long) ModelStock.POOL_TOTAL, ModelStock.POOL_LIMIT)));
        model = new Model(List.of(new ModelReward(9), shirt, hall, poster, theatre));
        model.goods.forEach(this::create);
    }

    UUID fundingId(int funding) {
        return new UUID(projectId.getMostSignificantBits(), funding);
    }

    List<Item> items(List<ModelItem> wants) {
        return wants.stream()
                .map(want -> new Item(
                        rewards.get(want.reward()),
                        want.option() == ModelItem.NO_OPTION
                                ? null
                                : options.get(want.reward()).get(want.option()),
                        want.quantity(),
                        want.seats(),
                        want.nearest(),
                        want.amount()))
                .toList();
    }

    private void create(ModelReward goods) {
        Terms terms = new Terms();
        terms.total = (long) goods.total;
        terms.price = goods.price;
        terms.limit = goods.limit;
        terms.holdSeconds = Model.HOLD;
        terms.addOnTo = goods.main < 0 ? List.of() : List.of(rewards.get(goods.main));
        List<OptionTerms> sizes = IntStream.range(0, goods.optionTotals.length)
                .mapToObj(i -> new OptionTerms(
                        "Size " + i,
                        7L * i,
                        (long) goods.optionTotals[i],
                        true,
                        Draws.NONE,
                        Metadata.NONE,
                        goods.categorised ? "C" + goods.rowOf(i) : null))
                .toList();
        RewardView reward = stage.must(new CreateReward(randomUUID(), projectId, terms.build(), sizes))
                .reward();
        if (goods.rows > 0) {
            SeatPlan plan = Terms.twoRows(
                    i -> goods.categorised ? new Seat.Traits("C" + i / 6, i == 0, null, null) : Seat.Traits.NONE);
            stage.must(new LoadSeatPlan(reward.rewardId(), plan, null));
        }
        options.put(
                rewards.size(),
                reward.options().stream().map(RewardView.OptionView::optionId).toList());
        rewards.add(reward.rewardId());
    }
}
