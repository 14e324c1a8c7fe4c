package io.rewardstock.domain.command.sales;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ImportTest extends Sale {
    private final Instant ordered = in(-9_000);
    private final Instant paid = in(-5_000);
    private final UUID album = reward(5, terms -> terms.limit = 1);
    private final Backer fan = backer();

    @Test
    void aPaidOrderKeepsItsAmountAndTimesAndHasOneEvent() {
        assertThat(run(order(paid, null, costing(140, album, 2)))).isEqualTo("CONFIRMED");
        assertThat(List.of(fan.stored().origin().createdAt(), fan.stored().confirmedAt()))
                .containsExactly(ordered, paid);
        assertThat(fan.history()).containsExactly(EventType.IMPORTED);
        assertThat(fan.billing())
                .extracting(entry -> entry.cause() + " " + entry.amount())
                .containsExactly("IMPORTED 140");
        assertThat(fan.again().reserves(units(album, 1))).isEqualTo("PURCHASE_LIMIT");
    }

    @Test
    void anOpenPledgeHasNoDeadlineUntilItsProjectIsFunded() {
        run(order(null, null, costing(70, album, 1)));
        fan.extendsHold();
        assertThat(fan.deadline()).isNull();
        assertThat(fan.billing()).isEmpty();
        fund(in(500));
        run(new Settle(fan.fundingId()));
        assertThat(fan.deadline()).isEqualTo(in(500));
    }

    @Test
    void inAFundedProjectItIsALatePledge() {
        fund(in(500));
        run(order(null, in(40), costing(70, album, 1)));
        run(new Settle(fan.fundingId()));
        assertThat(fan.deadline()).isEqualTo(in(40));
        assertThat(fan.stored().bound()).isFalse();
    }

    @Test
    void itPassesRoomsBlocksAndMainRewards() {
        UUID hall = hall("A", 2);
        UUID poster = reward(1, terms -> terms.addOnTo = List.of(album));
        block(hall, "A-1");
        room(hall, 1, null);
        assertThat(run(order(paid, null, new Item(hall, null, 1, List.of("A-1"), false, 1L), costing(1, poster, 1))))
                .isEqualTo("CONFIRMED");
    }

    @Test
    void itNeverPassesStockASeatOrAnEnding() {
        UUID hall = hall("A", 2);
        backer().holding(seats(hall, "A-1"));
        assertThat(run(order(paid, null, costing(1, album, 6)))).isEqualTo("OUT_OF_STOCK");
        assertThat(run(order(paid, null, new Item(hall, null, 1, List.of("A-1"), false, 1L))))
                .isEqualTo("SEAT_TAKEN");
        cancel(hall);
        assertThat(run(order(paid, null, costing(1, hall, 1)))).isEqualTo("SALE_CLOSED");
        fail();
        assertThat(run(order(paid, null, costing(1, album, 1)))).isEqualTo("SALE_CLOSED");
    }

    @Test
    void theSameCommandAgainDoesNothingWhateverHappenedSince() {
        Import pledge = order(null, in(40), costing(70, album, 1));
        run(pledge);
        fan.expired().gives(backer());
        assertThat(run(pledge)).isEqualTo("EXPIRED");
        assertThat(run(order(paid, null, costing(70, album, 1)))).isEqualTo("FUNDING_CONFLICT");
        assertThat(stock(album)).isEqualTo("5/0/0");
    }

    @Test
    void anotherReferenceIsAnotherOrder() {
        Import first = order(paid, null, costing(70, album, 1));
        run(first);
        assertThat(run(new Import(first.fundingId(), first.userId(), first.items(), first.times(), "ORD-2", null)))
                .isEqualTo("FUNDING_CONFLICT");
    }

    @Test
    void anOrderThatWasRestoredFirstIsNotImported() {
        fan.restores();
        assertThat(run(order(paid, null, costing(70, album, 1)))).isEqualTo("RESERVATION_CLOSED");
        assertThat(stock(album)).isEqualTo("5/0/0");
    }

    @Test
    void aPartInheritsTheReference() {
        Backer friend = backer();
        run(order(paid, null, costing(140, album, 2)));
        fan.givesPart(friend, units(album, 1));
        assertThat(friend.stored().origin().reference()).isEqualTo("ORD-1");
    }

    @Test
    void timesThatCannotBeAreRefused() {
        Item item = costing(1, album, 1);
        assertThat(run(order(in(1), null, item))).isEqualTo("INVALID_REQUEST");
        assertThat(run(order(null, now, item))).isEqualTo("INVALID_REQUEST");
        assertThatThrownBy(() -> order(ordered.minusSeconds(1), null, item)).hasMessageStartingWith("confirmedAt");
        assertThatThrownBy(() -> order(paid, in(9), item)).hasMessageStartingWith("expiresAt");
        assertThatThrownBy(() -> new Import.Times(Instant.EPOCH.minusSeconds(1), null, null, List.of(), null))
                .hasMessageStartingWith("createdAt");
        assertThatThrownBy(() -> order(paid, null, units(album, 1))).hasMessageStartingWith("items[0].itemAmount");
    }

    private Import order(Instant confirmedAt, Instant expiresAt, Item... items) {
        return new Import(
                fan.fundingId(),
                fan.caller().userId(),
                List.of(items),
                new Import.Times(ordered, confirmedAt, expiresAt, List.of(), null),
                "ORD-1",
                null);
    }
}
