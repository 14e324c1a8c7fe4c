package io.rewardstock.domain.command.aftersale;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class TransferTest extends Sale {
    private final UUID record = reward(9, terms -> terms.limit = 3);
    private final Backer friend = backer();

    @Test
    void aWholeOneKeepsItsIdAndItsRedeemedUnitsAndMovesTheLimit() {
        Backer giver = backer().holding(units(record, 3)).paid().redeemed(units(record, 1));

        assertThat(List.of(giver.gives(friend), giver.gives(friend))).containsOnly("CONFIRMED");

        assertThat(giver.history()).containsOnlyOnce(EventType.TRANSFERRED);
        assertThat(memory.events.get(3).note().fromUserId())
                .isEqualTo(giver.caller().userId());
        assertThat(giver.used()).containsExactly(1);
        assertThat(List.of(
                        giver.restores(),
                        giver.gives(backer()),
                        friend.reserves(units(record, 1)),
                        giver.again().reserves(units(record, 3))))
                .containsExactly("FORBIDDEN", "FORBIDDEN", "PURCHASE_LIMIT", "PENDING");
        assertThat(List.of(giver.reserves(units(record, 3)), giver.as(friend).reserves(units(record, 3))))
                .containsOnly("FUNDING_CONFLICT");
    }

    @Test
    void aRepeatIsOneOnlyWhileItIsTheLastTransfer() {
        Backer giver = backer().holding(units(record, 1));
        giver.gives(friend);
        giver.as(friend).gives(backer());

        assertThat(giver.gives(friend)).isEqualTo("FORBIDDEN");
    }

    @Test
    void anyStatusGoesButAnUndecidedOneAndOnlyStockMeetsTheLimits() {
        friend.holding(units(record, 3));
        Backer held = backer().holding(units(record, 1));
        Backer refunded = backer().holding(units(record, 1));
        refunded.restores();
        Backer queued = backer();
        queued.queues(units(record, 1));

        assertThat(List.of(
                        backer().gives(friend),
                        queued.gives(friend),
                        refunded.gives(friend),
                        held.gives(friend),
                        held.gives(friend, Bypass.PURCHASE_LIMIT)))
                .containsExactly(
                        "RESERVATION_NOT_FOUND", "RESERVATION_NOT_HELD", "RESTORED", "PURCHASE_LIMIT", "PENDING");
    }

    @Test
    void aPoolsLimitCountsButNeitherTheWindowNorTheRoom() {
        UUID box = drawing(Terms.draw(pool(9, 2), 2));
        Backer giver = backer().holding(units(box, 1)).paid();
        friend.holding(units(box, 1));
        room(box, 0, null);
        edit(box, terms -> terms.closesAt = now);

        assertThat(List.of(giver.gives(friend), giver.gives(backer()))).containsExactly("PURCHASE_LIMIT", "CONFIRMED");
    }

    @Test
    void aStaleOrMalformedGiftIsRefused() {
        Backer giver = backer().holding(units(record, 2)).paid();
        TransferTerms stale = new TransferTerms(randomUUID(), 1, Set.of(), null);

        assertThat(together(
                        new Transfer(giver.fundingId(), giver.caller(), stale),
                        new TransferPart(
                                giver.fundingId(), giver.caller(), stale, randomUUID(), List.of(units(record, 1)))))
                .containsOnly("RESERVATION_CHANGED");
        assertThatThrownBy(() -> giver.gives(giver)).hasMessageContaining("toUserId");
        assertThatThrownBy(() -> giver.gives(friend, Bypass.SALE_WINDOW)).hasMessageContaining("bypass");
        assertThatThrownBy(() -> new TransferTerms(new UUID(0, 0), null, Set.of(), null))
                .hasMessageContaining("zeros");
    }

    @Test
    void aPartTakesItsSeatsAndPricesAlongOnce() {
        UUID hall = hall("A", 4);
        Backer giver = backer().holding(seats(hall, "A-1", "A-2")).paid();
        edit(hall, terms -> terms.price = 130);
        giver.changesTo(seats(hall, "A-1", "A-2", "A-3"));
        edit(hall, terms -> terms.price = 999);

        assertThat(List.of(
                        giver.givesPart(friend, seats(hall, "A-3")),
                        giver.givesPart(friend, seats(hall, "A-3")),
                        giver.givesPart(friend, seats(hall, "A-2"))))
                .containsExactly("CONFIRMED", "CONFIRMED", "FUNDING_CONFLICT");

        assertThat(List.of(giver.seats(), giver.amount(), friend.seats(), friend.amount()))
                .containsExactly(List.of("A-1", "A-2"), 200L, List.of("A-3"), 130L);
        assertThat(memory.commits.stream().filter(steps -> steps.size() == 2).flatMap(List::stream))
                .extracting(step -> step.note().otherFundingId())
                .containsExactly(friend.fundingId(), giver.fundingId());
        assertThat(List.of(
                        backer().reserves(seats(hall, "A-3")),
                        friend.reserves(seats(hall, "A-3")),
                        giver.restores(),
                        friend.status(),
                        stock(hall)))
                .containsExactly("SEAT_TAKEN", "FUNDING_CONFLICT", "RESTORED", "CONFIRMED", "3/0/1");
    }

    @Test
    void aPartIsOfAPaidOneAndLeavesSomethingAndStrandsNoAddOn() {
        UUID poster = reward(9, terms -> terms.addOnTo = List.of(record));
        Backer giver = backer().holding(units(record, 2), units(poster, 1));
        assertThat(giver.givesPart(friend, units(record, 1))).isEqualTo("RESERVATION_NOT_HELD");
        giver.paid();

        assertThat(List.of(
                        backer().givesPart(friend, units(record, 1)),
                        giver.stranger().givesPart(friend, units(record, 1)),
                        giver.givesPart(friend, units(record, 2), units(poster, 1)),
                        giver.givesPart(friend, units(record, 2)),
                        giver.givesPart(friend, units(poster, 1)),
                        giver.givesPart(friend, units(record, 3)),
                        giver.redeemed(units(poster, 1)).givesPart(friend, units(record, 1), units(poster, 1))))
                .containsExactly(
                        "RESERVATION_NOT_FOUND",
                        "FORBIDDEN",
                        "INVALID_REQUEST",
                        "MAIN_REWARD_REQUIRED",
                        "MAIN_REWARD_REQUIRED",
                        "NOT_IN_RESERVATION",
                        "ALREADY_REDEEMED");
    }

    @Test
    void aPartMeetsTheRecipientsLimitUnlessThatIsTheGiver() {
        Backer giver = backer().holding(units(record, 3)).paid();
        friend.again().holding(units(record, 3));

        assertThat(List.of(giver.givesPart(friend, units(record, 1)), giver.givesPart(giver.again(), units(record, 1))))
                .containsExactly("PURCHASE_LIMIT", "CONFIRMED");
    }

    @Test
    void whatAFailedProjectSkippedCannotBeGivenOrRedeemed() {
        Backer shipped = backer().holding(units(record, 3)).paid().redeemed(units(record, 1));
        fail();

        assertThat(List.of(shipped.givesPart(backer(), units(record, 1)), shipped.redeems(randomUUID())))
                .containsOnly("PROJECT_ENDED");
    }

    @Test
    void oneThatWasMadeInTheSameBatchMeetsTheLimitToo() {
        friend.holding(units(record, 3));
        Backer giver = backer();

        assertThat(together(
                        giver.reserve(units(record, 1)),
                        new Transfer(
                                giver.fundingId(),
                                giver.caller(),
                                new TransferTerms(friend.caller().userId(), null, Set.of(), null))))
                .containsExactly("PENDING", "PURCHASE_LIMIT");
    }
}
