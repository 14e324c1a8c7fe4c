package io.rewardstock.domain.model;

import static java.util.Objects.requireNonNullElse;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.sales.Confirm;
import io.rewardstock.domain.command.sales.Expire;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.command.terms.CreatePool;
import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.command.terms.EditPool;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.pool.PoolView;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A few buyers fight over a little counted stock. Each answer must be the one that a second service gives when it runs the
 * same commands one by one, under the lock, in the order of their commits.
 */
public final class CountedSale {
    /** A service whose batches overtake each other, over some repository. */
    public interface Stage {
        <R> R must(Command<R> command);

        /** Gets each step decided, and judges each outcome in the order of the commits. */
        void play(List<Step> steps);

        /** Answers the time that it is then. */
        Instant advance(long seconds);

        /** Those that it has committed, in order. */
        List<Transition> events();
    }

    private static final int RECORDS = 6;
    private static final int MEDIUM_SHIRTS = 3;
    private static final int POOL = 9;
    private static final int LIMIT = 2;

    private final Stage stage;
    private final Sale oneByOne = new Sale();
    private final long seed;
    private final Random random;
    private final UUID pool = randomUUID();
    private final UUID record;
    private final UUID shirt;
    private final UUID box;
    private final UUID limited;

    public CountedSale(Stage stage, long seed) {
        this.stage = stage;
        oneByOne.now = stage.advance(0);
        this.seed = seed;
        this.random = new Random(seed);
        inBoth(new CreatePool(pool, oneByOne.projectId, new PoolTerms("Pressing", (long) POOL, null)));
        record = reward(RECORDS, terms -> terms.draws = Terms.draw(pool, 1));
        box = reward(99, terms -> terms.draws = Terms.draw(pool, 2));
        shirt = reward(
                99,
                terms ->
                        terms.options.addAll(List.of(Terms.option("M", 0, MEDIUM_SHIRTS), Terms.option("L", 5, null))));
        limited = reward(99, terms -> terms.limit = LIMIT);
    }

    public void play() {
        for (int round = 0; round < 60; round++) {
            int first = 3 * round;
            try {
                oneByOne.now = stage.advance(10);
                stage.play(Stream.generate(() -> command(first + random.nextInt(16)))
                        .limit(1 + random.nextInt(30))
                        .map(this::step)
                        .toList());
                for (UUID reward : List.of(record, box, shirt, limited)) {
                    // An edit that changes nothing answers with the stock.
                    assertThat(stage.must(Sale.editOf(reward, terms -> {})))
                            .usingRecursiveComparison()
                            .isEqualTo(oneByOne.view(reward));
                }
                PoolView drawn = stage.must(new EditPool(pool, Outcome::of, null));
                assertThat(drawn.available() + "/" + drawn.held() + "/" + drawn.sold())
                        .isEqualTo(oneByOne.poolStock(pool));
            } catch (AssertionError failure) {
                throw new AssertionError(
                        "Seed " + seed + " fails in round " + round + ": " + failure.getMessage(), failure);
            }
        }
        replayTheFeed();
    }

    private Command<?> command(int funding) {
        UUID fundingId = new UUID(seed, funding);
        Caller buyer = Caller.service(new UUID(2, funding % 4));
        long price = 100L + random.nextInt(9);
        return switch (random.nextInt(20)) {
            case 0 -> Sale.editOf(List.of(record, shirt, limited).get(random.nextInt(3)), terms -> terms.price = price);
            case 1, 2 -> new Confirm(fundingId, buyer.userId(), null);
            case 3, 4, 5 -> Sale.changeOf(fundingId, buyer, items(random), null);
            case 6, 7, 8 -> new Expire(new UUID(seed, Math.max(0, funding - 20)));
            case 9, 10, 11, 12 -> {
                int earlier = Math.max(0, funding - 8);
                yield new Restore(new UUID(seed, earlier), Caller.service(new UUID(2, earlier % 4)));
            }
            default -> new Reserve(fundingId, buyer, items(new Random(31 * seed + 7_919L * funding)));
        };
    }

    private List<Item> items(Random choice) {
        int quantity = 1 + choice.nextInt(2);
        return switch (choice.nextInt(6)) {
            case 0 -> List.of(Sale.units(record, quantity));
            case 1 -> List.of(Sale.units(box, quantity));
            case 2 -> List.of(oneByOne.option(shirt, 0, quantity));
            case 3 -> List.of(oneByOne.option(shirt, 1, 1), Sale.units(record, quantity));
            default -> List.of(Sale.units(limited, 1));
        };
    }

    private Step step(Command<?> command) {
        return new Step(
                command,
                () -> Step.inWords(oneByOne.service
                        .executeJob(List.of(command))
                        .get(0)
                        .answer()
                        .join()));
    }

    /** After no event may more be out than exists, or than one buyer may have. */
    private void replayTheFeed() {
        Map<UUID, Reservation> latest = new HashMap<>();
        UUID medium = oneByOne.optionId(shirt, 0);
        for (Transition event : stage.events()) {
            latest.put(event.after().fundingId(), event.after());
            Map<UUID, Integer> out = new HashMap<>();
            for (Reservation reservation : latest.values()) {
                for (ReservedItem item : reservation.ownedItems()) {
                    out.merge(
                            item.rewardId().equals(limited)
                                    ? reservation.userId()
                                    : requireNonNullElse(item.optionId(), item.rewardId()),
                            item.quantity(),
                            Integer::sum);
                }
            }
            assertThat(out.getOrDefault(record, 0)).isLessThanOrEqualTo(RECORDS);
            assertThat(out.getOrDefault(medium, 0)).isLessThanOrEqualTo(MEDIUM_SHIRTS);
            assertThat(out.getOrDefault(record, 0) + 2 * out.getOrDefault(box, 0))
                    .isLessThanOrEqualTo(POOL);
            assertThat(out.getOrDefault(event.after().userId(), 0)).isLessThanOrEqualTo(LIMIT);
        }
    }

    private UUID reward(long total, Consumer<Terms> more) {
        CreateReward creation = oneByOne.creation(total, more);
        inBoth(creation);
        return creation.rewardId();
    }

    private void inBoth(Command<?> command) {
        stage.must(command);
        assertThat(oneByOne.run(command)).isEqualTo("OK");
    }
}
