package io.rewardstock.domain.support;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.aftersale.Erase;
import io.rewardstock.domain.command.projects.DescribeProject;
import io.rewardstock.domain.command.projects.EndProject;
import io.rewardstock.domain.command.rooms.OpenRoom;
import io.rewardstock.domain.command.sales.Confirm;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.command.terms.CreatePool;
import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.command.terms.EditPool;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Another transaction commits while a batch that holds no lock is being decided. It runs in memory and on PostgreSQL. */
public abstract class OvertakingContract {
    private final UUID projectId = randomUUID();
    private final Caller buyer = Caller.service(randomUUID());

    /** How often the last overtaken batch was decided. */
    private int decisions;

    /** Of the default profile, with no background job running. */
    protected abstract RewardStockService service();

    @Test
    void salesOfPlentifulStockBothStandAndNeitherIsDecidedAgain() {
        UUID pool = pool(9);
        UUID shirt = reward(terms -> {
            terms.total = 9L;
            terms.limit = 1;
            terms.draws = Terms.draw(pool, 1);
            terms.options.add(Terms.option("M", 0, 2));
        });
        Item medium = option(shirt);

        assertThat(overtaken(List.of(reserve(medium)), reserve(medium))).containsExactly("PENDING");
        assertThat(decisions).isEqualTo(1);
        assertThat(run(reserve(medium))).isEqualTo("OUT_OF_STOCK");
    }

    @Test
    void theLastUnitOfARewardAnOptionOrAPoolIsSoldOnce() {
        Item last = Sale.units(reward(terms -> terms.total = 1L), 1);
        Item lastSize = option(reward(terms -> terms.options.add(Terms.option("M", 0, 1))));
        UUID pool = pool(3);
        Item single = Sale.units(reward(terms -> terms.draws = Terms.draw(pool, 1)), 1);
        Item box = Sale.units(reward(terms -> terms.draws = Terms.draw(pool, 3)), 1);

        assertThat(overtaken(List.of(reserve(last)), reserve(last))).containsExactly("OUT_OF_STOCK");
        assertThat(overtaken(List.of(reserve(lastSize)), reserve(lastSize))).containsExactly("OUT_OF_STOCK");
        assertThat(overtaken(List.of(reserve(box)), reserve(single))).containsExactly("OUT_OF_STOCK");
    }

    @Test
    void aFirstSaleAndAChangeOfCurrencyTakeTurns() {
        UUID other = randomUUID();
        Stream.of(projectId, other)
                .forEach(id ->
                        answer(new DescribeProject(id, "Tour", "USD", null)).value());
        UUID theirs = answer(new CreateReward(randomUUID(), other, new Terms().build(), List.of()))
                .value()
                .reward()
                .rewardId();
        Reserve cart =
                new Reserve(randomUUID(), buyer, List.of(Sale.units(reward(terms -> {}), 1), Sale.units(theirs, 1)));

        assertThat(overtaken(List.of(cart), new DescribeProject(other, "Tour", "KRW", null)))
                .containsExactly("INVALID_REQUEST");
    }

    @Test
    void aUnitThatIsTakenAndGivenBackInOneBatchMustStillHaveExisted() {
        Item last = Sale.units(reward(terms -> terms.total = 1L), 1);
        Reserve brief = reserve(last);

        assertThat(overtaken(List.of(brief, new Restore(brief.fundingId(), brief.caller())), reserve(last)))
                .containsExactly("OUT_OF_STOCK", "RESTORED");
    }

    @Test
    void nobodyIsRefusedForANeighboursUnitOnceAnotherHasComeBack() {
        Item one = Sale.units(reward(terms -> terms.total = 2L), 1);
        Reserve earlier = reserve(one);
        run(earlier);

        assertThat(overtaken(List.of(reserve(one), reserve(one)), new Restore(earlier.fundingId(), earlier.caller())))
                .containsExactly("PENDING", "PENDING");
    }

    @Test
    void oneBuyerInTwoBatchesKeepsToTheLimit() {
        List<Item> one = List.of(Sale.units(reward(terms -> terms.limit = 1), 1));

        assertThat(overtaken(List.of(new Reserve(randomUUID(), buyer, one)), new Reserve(randomUUID(), buyer, one)))
                .containsExactly("PURCHASE_LIMIT");
    }

    @Test
    void oneFundingInTwoBatchesTakesAndGivesBackItsUnitOnce() {
        Item one = Sale.units(
                reward(terms -> {
                    terms.total = 2L;
                    terms.limit = 1;
                }),
                1);
        Reserve resent = reserve(one);
        Restore restore = new Restore(resent.fundingId(), resent.caller());

        assertThat(overtaken(List.of(resent), resent)).containsExactly("PENDING");
        assertThat(overtaken(List.of(restore), restore)).containsExactly("RESTORED");
        assertThat(Stream.generate(() -> run(reserve(one))).limit(3))
                .containsExactly("PENDING", "PENDING", "OUT_OF_STOCK");
    }

    @Test
    void aRepeatIsAnsweredAsThingsStandWhenItsBatchCommits() {
        Item one = Sale.units(reward(terms -> {}), 1);
        Reserve repeated = reserve(one);
        run(repeated);

        assertThat(overtaken(List.of(repeated, reserve(one)), new Restore(repeated.fundingId(), repeated.caller())))
                .containsExactly("RESERVATION_CLOSED", "PENDING");
    }

    @Test
    void noSaleGetsPastAnEditAnEndingOrANewRoom() {
        UUID pool = pool(9);
        UUID pooled = reward(terms -> terms.draws = Terms.draw(pool, 1));
        UUID roomed = reward(terms -> {});
        UUID failing = reward(terms -> {});

        assertThat(overtaken(
                        List.of(reserve(Sale.units(pooled, 2))),
                        new EditPool(pool, old -> Outcome.of(new PoolTerms(old.name(), 9L, 1)), null)))
                .containsExactly("PURCHASE_LIMIT");
        assertThat(overtaken(List.of(reserve(Sale.units(roomed, 1))), new OpenRoom(roomed, 1, null)))
                .containsExactly("WAITING_ROOM_REQUIRED");
        assertThat(overtaken(
                        List.of(reserve(Sale.units(failing, 1))),
                        new EndProject(projectId, Ending.Outcome.FAILED, null, null, false)))
                .containsExactly("SALE_CLOSED");
    }

    /** An erasure raises no revision, of the reward or of the reservation. */
    @Test
    void aBatchThatReadAnErasedIdIsDecidedAgain() {
        Reserve paid = reserve(Sale.units(reward(terms -> {}), 1));
        run(paid);
        run(new Confirm(paid.fundingId(), paid.caller().userId(), null));

        overtaken(
                List.of(new Restore(paid.fundingId(), paid.caller())),
                new Erase(paid.caller().userId(), Set.of(paid.fundingId())));

        assertThat(decisions).isEqualTo(2);
    }

    /** Commits {@code first} once the batch has been read, and gives the batch's answers. */
    protected List<String> overtaken(List<Command<Reservation>> batch, Command<?> first) {
        decisions = 0;
        List<Command<Reservation>> commands = new ArrayList<>(batch);
        commands.set(0, new Command<>() {
            @Override
            public Needs needs() {
                return batch.get(0).needs();
            }

            @Override
            public Outcome<Reservation> decide(WorkingSet set, Instant now) {
                if (decisions++ == 0) {
                    assertThat(CompletableFuture.supplyAsync(() -> answer(first), task -> new Thread(task).start())
                                    .join()
                                    .refused())
                            .isEmpty();
                }
                return batch.get(0).decide(set, now);
            }
        });
        return service().executeJob(commands).stream()
                .map(submission -> describe(submission.answer().join()))
                .toList();
    }

    private static Reserve reserve(Item item) {
        return new Reserve(randomUUID(), Caller.service(randomUUID()), List.of(item));
    }

    private UUID pool(long total) {
        return answer(new CreatePool(randomUUID(), projectId, new PoolTerms("Pressing", total, null)))
                .value()
                .pool()
                .poolId();
    }

    private UUID reward(Consumer<Terms> more) {
        Terms terms = new Terms();
        more.accept(terms);
        return answer(new CreateReward(randomUUID(), projectId, terms.build(), terms.options))
                .value()
                .reward()
                .rewardId();
    }

    private Item option(UUID reward) {
        return new Item(
                reward,
                answer(Sale.editOf(reward, terms -> {}))
                        .value()
                        .options()
                        .get(0)
                        .optionId(),
                1,
                List.of(),
                false);
    }

    protected String run(Command<Reservation> command) {
        return describe(answer(command));
    }

    private <R> Outcome<R> answer(Command<R> command) {
        return service().executeJob(List.of(command)).get(0).answer().join();
    }

    private static String describe(Outcome<Reservation> outcome) {
        return outcome.either(
                reservation -> reservation.status().name(),
                refusal -> refusal.code().name());
    }
}
