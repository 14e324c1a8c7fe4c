package io.rewardstock.domain.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.aftersale.Redeem;
import io.rewardstock.domain.command.aftersale.Transfer;
import io.rewardstock.domain.command.aftersale.Unredeem;
import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.command.sales.Change;
import io.rewardstock.domain.command.sales.Extend;
import io.rewardstock.domain.command.sales.NewReservation;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.reservation.Item;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One project from its first sale to its failure, in batches of random commands that a seed repeats. */
public final class Scenario {
    /** What any few stories come to between them. */
    public static final List<String> OUTCOMES = List.of(
            "PENDING",
            "WAITING",
            "CONFIRMED",
            "RESTORED",
            "OUT_OF_STOCK",
            "SEAT_TAKEN",
            "PURCHASE_LIMIT",
            "FUNDING_CONFLICT",
            "RESERVATION_NOT_HELD",
            "RESERVATION_EXPIRED",
            "STOCK_IN_USE",
            "SALE_NOT_OPEN",
            "SALE_CLOSED",
            "WAITING_ROOM_REQUIRED",
            "ALREADY_WAITING",
            "WRONG_CATEGORY",
            "ALREADY_REDEEMED",
            "NOT_IN_RESERVATION",
            "REWARD_ENDED",
            "MAIN_REWARD_REQUIRED");

    private static final int CANCELLED_AT = 100;
    private static final int FUNDED_AT = 120;
    private static final int FAILED_AT = 145;

    private final SystemUnderTest stage;
    private final long seed;
    private final Random random;
    private final ModelCatalog catalog;
    private final Creator creator;
    private final Backers backers;

    public Scenario(SystemUnderTest stage, long seed, Instant start) {
        this.stage = stage;
        this.seed = seed;
        this.random = new Random(seed);
        this.catalog = new ModelCatalog(stage);
        this.creator = new Creator(catalog, random, start);
        this.backers = new Backers(stage, catalog, random);
    }

    public void play() {
        for (int batch = 0; batch < FAILED_AT + 5; batch++) {
            try {
                play(batch);
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError(
                        "Seed " + seed + " fails in batch " + batch + ": " + failure.getMessage(), failure);
            }
        }
    }

    private void play(int batch) {
        int seconds = random.nextInt(7);
        catalog.model.now += seconds;
        stage.pass(seconds);
        if (batch == FUNDED_AT || batch == FAILED_AT) {
            stage.play(List.of(creator.end(batch == FUNDED_AT)));
        }
        if (batch == CANCELLED_AT || batch == CANCELLED_AT + 10) {
            stage.play(List.of(creator.cancel((int) (seed % 3), batch > CANCELLED_AT)));
            playBeforeTheSweep(Set.of(Extend.class, Redeem.class, Unredeem.class, Restore.class)::contains);
        }
        if (batch == FAILED_AT) {
            playBeforeTheSweep(kind -> kind != Transfer.class && kind != Change.class);
        }
        stage.play(backers.upgrade());
        stage.play(backers.swap());
        stage.play(backers.amend());
        stage.play(backers.amend());
        stage.play(drawBatch());
        for (int reward = 0; reward < catalog.rewards.size() && batch % 2 == 0; reward++) {
            List<UUID> line = stage.waiters(catalog.rewards.get(reward));
            if (!line.isEmpty()) {
                stage.play(List.of(creator.admit(reward, line)));
            }
        }
        for (int reward = 0; reward < catalog.rewards.size(); reward++) {
            assertThat(stage.stock(catalog.rewards.get(reward))).isEqualTo(catalog.model.stock.stock(reward));
        }
        if (batch % 10 == 9) {
            assertThat(stage.billing(catalog.projectId).stream()
                            .map(ModelBilling::inWords)
                            .sorted()
                            .toList())
                    .isEqualTo(catalog.model.billing.entries.stream().sorted().toList());
        }
    }

    /** The service decides a batch's edits before its sales. */
    private List<Step> drawBatch() {
        List<Step> steps = new ArrayList<>(
                Stream.generate(creator::edit).limit(random.nextInt(3)).toList());
        Stream.generate(backers::next).limit(1 + random.nextInt(40)).forEach(steps::add);
        return steps;
    }

    private boolean repeatsAChangedOrder(Step step) {
        return step.command() instanceof NewReservation request
                && stage.stored(request.fundingId()) != null
                && !Item.rewardIds(request.items())
                        .containsAll(stage.stored(request.fundingId()).rewardIds());
    }

    /** What the sweep has yet to free is free in the model already, so only some kinds of command must be answered alike. */
    private void playBeforeTheSweep(Predicate<Class<?>> alike) {
        stage.play(drawBatch().stream()
                .filter(step -> alike.test(step.command().getClass()) && !repeatsAChangedOrder(step))
                .toList());
        stage.service()
                .executeJob(catalog.model.bookings.keySet().stream()
                        .filter(key -> !catalog.model.bookings.get(key).is("WAITING"))
                        .map(key -> new Settle(catalog.fundingId(key)))
                        .toList());
    }
}
