package io.rewardstock.api.demo;

import io.rewardstock.domain.command.projects.DescribeProject;
import io.rewardstock.domain.command.rooms.OpenRoom;
import io.rewardstock.domain.command.terms.CreatePool;
import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.command.terms.LoadSeatPlan;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.MainRewards;
import io.rewardstock.domain.reward.Metadata;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.reward.RewardTerms;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.stock.Command;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Adds the sample campaign before the port opens. Its ids are fixed, so a restart leaves it as it stands. */
@Component
@ConditionalOnBooleanProperty("reward.demo")
class SampleCampaign implements SmartInitializingSingleton {
    static final UUID PROJECT_ID = id(0);

    private static final Logger log = LoggerFactory.getLogger(SampleCampaign.class);
    private static final UUID PRESSING = id(100);

    private final StockCommands stock;

    SampleCampaign(StockCommands stock) {
        this.stock = stock;
    }

    @Override
    public void afterSingletonsInstantiated() {
        if (run(new CreatePool(PRESSING, PROJECT_ID, new PoolTerms("First pressing", 10_000L, null)))
                .either(CreatePool.Result::created, refusal -> false)) {
            run(new DescribeProject(PROJECT_ID, "The second album", null, null));
        }
        create(
                1,
                terms(
                        "Limited LP",
                        "Marbled blue vinyl, each copy numbered.",
                        45_000,
                        10_000,
                        null,
                        records(1),
                        MainRewards.NONE),
                List.of());
        create(
                2,
                plain("Tour shirt", "Heavy cotton, printed on both sides.", 30_000, 100, 2),
                List.of(
                        new OptionTerms("M", 0, 40L),
                        new OptionTerms("L", 0, 40L),
                        new OptionTerms("XXL", 2_000, null)));
        if (create(
                3,
                plain("Release concert", "One night, the whole album. Pick your seat.", 44_000, 0, 4),
                SampleTheatre.TICKET_TYPES)) {
            run(new LoadSeatPlan(id(3), plan(SampleTheatre.seats().stream()), SampleTheatre.HOUSE_SEATS));
        }
        if (create(
                4,
                plain(
                        "Soundcheck visit",
                        "Sold through a waiting room that lets in one party at a time.",
                        120_000,
                        0,
                        2),
                List.of())) {
            run(new LoadSeatPlan(id(4), plan(Stream.of("A", "B").flatMap(SampleCampaign::bench)), null));
            run(new OpenRoom(id(4), 1, 90));
        }
        create(
                5,
                terms(
                        "Box set",
                        "Two records from the same pressing as the LP, in a cloth box.",
                        110_000,
                        200,
                        null,
                        records(2),
                        MainRewards.NONE),
                List.of());
        create(
                6,
                terms(
                        "Signed poster",
                        "An add-on to the LP or the box set.",
                        12_000,
                        300,
                        null,
                        Draws.NONE,
                        new MainRewards(List.of(id(1), id(5)))),
                List.of());
    }

    @EventListener
    void sayWhereToGo(ApplicationReadyEvent ready) {
        String address = "http://127.0.0.1:"
                + ready.getApplicationContext().getEnvironment().getProperty("local.server.port");
        log.info(
                "\n\n  Reward Stock is ready, with a sample campaign. Open {}/ in two windows.\n  Its page links to the console and the API reference. Ctrl-C stops it.\n",
                address);
    }

    private static RewardTerms plain(String name, String description, long price, long total, int limit) {
        return terms(name, description, price, total, limit, Draws.NONE, MainRewards.NONE);
    }

    private static RewardTerms terms(
            String name,
            String description,
            long price,
            long total,
            @Nullable Integer limit,
            Draws draws,
            MainRewards addOnTo) {
        return new RewardTerms(
                name, description, price, total, limit, 300, null, null, true, draws, addOnTo, Metadata.NONE);
    }

    private static Draws records(int units) {
        return new Draws(List.of(new Draws.Draw(PRESSING, units)));
    }

    private boolean create(int number, RewardTerms terms, List<OptionTerms> options) {
        return run(new CreateReward(id(number), PROJECT_ID, terms, options))
                .either(CreateReward.Result::created, refusal -> false);
    }

    private <R> Outcome<R> run(Command<R> command) {
        Outcome<R> outcome = stock.submit(command).join();
        outcome.refused()
                .filter(refusal -> refusal.code() != Code.REWARD_EXISTS && refusal.code() != Code.POOL_EXISTS)
                .ifPresent(refusal -> log.warn("The sample campaign is incomplete: {}", refusal.detail()));
        return outcome;
    }

    private static Stream<Seat> bench(String row) {
        return IntStream.rangeClosed(1, 6).mapToObj(number -> new Seat("", row, Integer.toString(number), number));
    }

    private static SeatPlan plan(Stream<Seat> seats) {
        return new SeatPlan(UUID.randomUUID(), seats.toList());
    }

    private static UUID id(int number) {
        return UUID.fromString("00000000-0000-4000-8000-%012d".formatted(number));
    }
}
