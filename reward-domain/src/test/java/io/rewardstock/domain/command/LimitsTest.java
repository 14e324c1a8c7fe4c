package io.rewardstock.domain.command;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.aftersale.Redeem;
import io.rewardstock.domain.command.aftersale.TransferTerms;
import io.rewardstock.domain.command.aftersale.Unredeem;
import io.rewardstock.domain.command.sales.Change;
import io.rewardstock.domain.command.sales.Import;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.command.terms.AddOption;
import io.rewardstock.domain.command.terms.CreatePool;
import io.rewardstock.domain.command.terms.CreateRewards;
import io.rewardstock.domain.command.terms.DeleteOption;
import io.rewardstock.domain.command.terms.DeletePool;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LimitsTest extends Sale {
    private final UUID record = reward(9);

    @Test
    void aLongHistoryStopsChangesAndNeverAConfirmARedemptionOrARestore() {
        Backer backer = backer().holding(units(record, 2));
        IntStream.range(1, 1_000)
                .forEach(step -> assertThat(backer.changesTo(units(record, 2))).isEqualTo("PENDING"));
        assertThat(List.of(backer.changesTo(units(record, 1)), backer.extendsHold(), backer.gives(backer())))
                .containsOnly("TOO_LARGE");

        UUID parcel = randomUUID();
        assertThat(List.of(
                        backer.expired().confirms(),
                        backer.givesPart(backer(), units(record, 1)),
                        backer.redeems(parcel),
                        backer.undoes(parcel),
                        backer.restores()))
                .containsExactly("CONFIRMED", "TOO_LARGE", "CONFIRMED", "CONFIRMED", "RESTORED");
    }

    @Test
    void aProjectHasSoManyRewardsAndPoolsAndCanStillEnd() {
        assertThat(together(Stream.generate(() -> creation(1, terms -> {}))
                        .limit(4_998)
                        .toArray(Command<?>[]::new)))
                .containsOnly("OK");
        assertThat(run(new CreateRewards(projectId, List.of(creation(1, terms -> {}), creation(1, terms -> {})))))
                .isEqualTo("TOO_LARGE");
        assertThat(together(creation(1, terms -> {}), creation(1, terms -> {}))).containsExactly("OK", "TOO_LARGE");
        IntStream.range(0, 500).forEach(i -> pool(1, null));
        assertThat(run(new CreatePool(randomUUID(), projectId, new PoolTerms("One more", 1L, null))))
                .isEqualTo("TOO_LARGE");
        assertThat(fail()).isEqualTo("OK");
    }

    @Test
    void deletedOptionsCountTowardsALimitOfTheirOwn() {
        for (int i = 0; i < 500; i++) {
            assertThat(run(new AddOption(record, null, Terms.option("M", 0, null))))
                    .isEqualTo("OK");
            run(new DeleteOption(record, optionId(record, 0)));
        }
        assertThat(run(new AddOption(record, null, Terms.option("M", 0, null)))).isEqualTo("TOO_LARGE");
    }

    @Test
    void aReasonOrAReferenceHasAtMost200Characters() {
        UUID id = randomUUID();
        Caller caller = backer().caller();
        List<Item> items = List.of(costing(1, record, 1));
        Import.Times times = new Import.Times(now, null, null, List.of(), null);
        Change.Pricing pricing = Sale.PLAIN_PRICING;
        List<Function<String, Object>> takers = List.of(
                text -> new Reserve(id, caller, items, Set.of(), text, null, false),
                text -> new Reserve(id, caller, items, Set.of(), null, text, false),
                text -> new Import(id, caller.userId(), items, times, text, null),
                text -> new Import(id, caller.userId(), items, times, null, text),
                text -> new Change(id, caller, items, null, Set.of(), pricing, text),
                text -> new Restore(id, caller, text, null, null),
                text -> new Redeem(id, caller, id, List.of(), text),
                text -> new Unredeem(id, caller, id, text, false),
                text -> new TransferTerms(id, null, Set.of(), text));
        assertThat(takers).allSatisfy(taker -> {
            assertThat(taker.apply("🎁".repeat(200))).isNotNull();
            assertThatThrownBy(() -> taker.apply("a".repeat(201))).hasMessageContaining("at most 200 characters");
        });
    }

    @Test
    void aReservationHasTenThousandUnitsAtMost() {
        UUID print = reward(99_999);
        Backer fan = backer().holding(units(print, 5_000), units(print, 5_000));

        assertThat(List.of(
                        fan.changesTo(units(print, 5_000), units(print, 5_001)),
                        backer().queues(units(print, 1), units(print, 10_000))))
                .containsOnly("TOO_LARGE");
    }

    @Test
    void aProjectHasFiftyPoolsWithAPurchaseLimitAtMost() {
        List<UUID> limited = Stream.generate(() -> pool(9, 1)).limit(50).toList();
        UUID plain = pool(9, null);

        assertThat(List.of(
                        run(new CreatePool(UUID.randomUUID(), projectId, new PoolTerms("More", 9L, 1))),
                        editPool(plain, 9, 1)))
                .containsOnly("TOO_LARGE");
        assertThat(List.of(
                        editPool(limited.get(0), 9, 2),
                        editPool(limited.get(1), 9, null),
                        editPool(plain, 9, 1),
                        run(new DeletePool(plain, null)),
                        editPool(limited.get(1), 9, 1)))
                .containsOnly("OK");
    }

    @Test
    void aUnitPassesThroughAHundredOwnersAtMost() {
        UUID print = reward(999);
        Backer first = backer().holding(units(print, 200)).paid();
        IntStream.range(0, 150)
                .forEach(i ->
                        assertThat(first.givesPart(backer(), units(print, 1))).isEqualTo("CONFIRMED"));
        Backer owner = first;
        for (int owners = 1; owners < 100; owners++) {
            Backer next = owner.stranger();
            assertThat(owner.gives(next)).isEqualTo("CONFIRMED");
            owner = next;
        }

        assertThat(List.of(owner.gives(backer()), owner.givesPart(backer(), units(print, 1)), owner.gives(first)))
                .containsExactly("TOO_LARGE", "TOO_LARGE", "CONFIRMED");
    }
}
