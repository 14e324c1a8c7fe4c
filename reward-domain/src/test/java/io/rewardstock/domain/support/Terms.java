package io.rewardstock.domain.support;

import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.MainRewards;
import io.rewardstock.domain.reward.Metadata;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.reward.RewardTerms;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.seat.SeatPlan;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A reward's terms, to be altered a field at a time. */
public final class Terms {
    public String name = "LP";
    public long price = 100;
    public Long total;
    public Integer limit;
    public Integer holdSeconds = 60;
    public Instant opensAt;
    public Instant closesAt;
    public boolean optionRequired = true;
    public Draws draws = Draws.NONE;
    public List<UUID> addOnTo = List.of();
    public Map<String, String> metadata = Map.of();
    public final List<OptionTerms> options = new ArrayList<>();

    static Terms of(RewardTerms stored) {
        Terms terms = new Terms();
        terms.name = stored.name();
        terms.price = stored.price();
        terms.total = stored.totalQuantity();
        terms.limit = stored.purchaseLimitPerPerson();
        terms.holdSeconds = stored.holdSeconds();
        terms.opensAt = stored.opensAt();
        terms.closesAt = stored.closesAt();
        terms.optionRequired = stored.optionRequired();
        terms.draws = stored.draws();
        terms.addOnTo = stored.addOnTo().ids();
        terms.metadata = stored.metadata().entries();
        return terms;
    }

    public static OptionTerms option(String name, long additionalPrice, Integer total) {
        return new OptionTerms(name, additionalPrice, total == null ? null : Long.valueOf(total));
    }

    public static OptionTerms option(String name, boolean onSale, Draws draws) {
        return new OptionTerms(name, 0, null, onSale, draws, Metadata.NONE, null);
    }

    public static Draws draw(UUID pool, int units) {
        return new Draws(List.of(new Draws.Draw(pool, units)));
    }

    /** and B-1 to B-6, which {@code traits} knows as 0 to 11. */
    public static SeatPlan twoRows(IntFunction<Seat.Traits> traits) {
        return new SeatPlan(
                UUID.randomUUID(),
                IntStream.range(0, 12)
                        .mapToObj(i -> new Seat("", i < 6 ? "A" : "B", "" + (i % 6 + 1), i % 6, traits.apply(i)))
                        .toList());
    }

    public RewardTerms build() {
        return new RewardTerms(
                name,
                null,
                price,
                total,
                limit,
                holdSeconds,
                opensAt,
                closesAt,
                optionRequired,
                draws,
                new MainRewards(addOnTo),
                new Metadata(metadata));
    }
}
