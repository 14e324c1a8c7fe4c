package io.rewardstock.domain.command.aftersale;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.command.sales.RestoreFunding;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RedeemTest extends Sale {
    private final UUID record = reward(900);
    private final UUID scan = randomUUID();

    @Test
    void onlyTheOwnersConfirmedReservationCanBeRedeemed() {
        Backer pending = backer().holding(units(record, 1));
        Backer paid = backer().holding(units(record, 1)).paid();
        Backer queued = backer();
        queued.queues(units(record, 1));

        assertThat(List.of(
                        backer().redeems(scan),
                        paid.stranger().redeems(scan),
                        pending.redeems(scan),
                        queued.redeems(scan),
                        pending.expired().redeems(scan)))
                .containsExactly(
                        "RESERVATION_NOT_FOUND",
                        "FORBIDDEN",
                        "RESERVATION_NOT_HELD",
                        "RESERVATION_NOT_HELD",
                        "RESERVATION_CLOSED");
        assertThat(List.of(backer().undoes(scan), paid.stranger().undoes(scan), paid.undoes(scan)))
                .containsExactly("RESERVATION_NOT_FOUND", "FORBIDDEN", "REDEMPTION_NOT_FOUND");
    }

    @Test
    void anIdNamesOneScanWhichCanBeResentAndUndoneOnce() {
        Backer backer = backer().holding(units(record, 3)).paid();

        assertThat(List.of(
                        backer.redeems(scan, units(record, 1)),
                        backer.redeems(scan, units(record, 1)),
                        backer.redeems(scan)))
                .containsExactly("CONFIRMED", "CONFIRMED", "FUNDING_CONFLICT");
        assertThat(backer.used()).containsExactly(1);
        assertThat(List.of(backer.undoes(scan), backer.undoes(scan), backer.redeems(scan, units(record, 1))))
                .containsExactly("CONFIRMED", "CONFIRMED", "FUNDING_CONFLICT");
        assertThat(backer.history()).endsWith(EventType.CONFIRMED, EventType.REDEEMED, EventType.UNREDEEMED);
        assertThat(backer.used()).containsExactly(0);
        assertThat(stock(record)).isEqualTo("897/0/3");
    }

    @Test
    void itTakesAllThatItNamesOrNothingAndNamesTheLatestInTheWay() {
        UUID hall = theatre();
        Backer party = backer().holding(tickets(hall, 0, "A-1", "A-2"), tickets(hall, 1, "A-3", "A-4"))
                .paid();
        Instant first = now;
        party.redeemed(seats(hall, "A-1"));
        pass(5);
        party.redeemed(option(hall, 1, 1), seats(hall, "A-3"));

        assertThat(party.redeems(scan, seats(hall, "A-2", "A-1"))).isEqualTo("ALREADY_REDEEMED");
        assertThat(refusal.fact()).isEqualTo(new Refusal.Redeemed(first, "system"));
        assertThat(party.redeems(scan, option(hall, 0, 2))).isEqualTo("ALREADY_REDEEMED");
        assertThat(party.stored().items())
                .extracting(ReservedItem::redeemedSeats)
                .containsExactly(List.of("A-1"), List.of("A-3", "A-4"));
        assertThat(party.redeemed().redeems(scan)).isEqualTo("ALREADY_REDEEMED");
        assertThat(refusal.fact())
                .isInstanceOfSatisfying(
                        Refusal.Redeemed.class, used -> assertThat(used.at()).isEqualTo(now));
    }

    @Test
    void whatTheReservationDoesNotHaveIsNotInIt() {
        UUID hall = theatre();
        Backer backer =
                backer().holding(tickets(hall, 0, "A-1"), units(record, 2)).paid();

        assertThat(Stream.<Item[]>of(
                        new Item[] {seats(hall, "A-2")},
                        new Item[] {tickets(hall, 1, "A-1")},
                        new Item[] {units(hall, 1)},
                        new Item[] {seats(record, "A-1")},
                        new Item[] {units(record, 2), units(record, 1)},
                        new Item[] {seats(hall, "A-1"), option(hall, 0, 1)}))
                .map(items -> backer.redeems(scan, items))
                .containsOnly("NOT_IN_RESERVATION");
        assertThatThrownBy(() -> backer.redeems(scan, seatsOrNearest(hall, "A-1")))
                .hasMessageContaining("fallback");
    }

    @Test
    void whatWasNeverThereIsNamedAndNotTakenForUsed() {
        UUID hall = theatre();
        Backer backer = backer().holding(tickets(hall, 0, "A-1"), units(record, 2))
                .paid()
                .redeemed();

        assertThat(backer.redeems(scan, seats(hall, "A-1", "A-2"))).isEqualTo("NOT_IN_RESERVATION");
        assertThat(refusal.detail()).endsWith("does not have seat A-2 of reward " + hall);
        assertThat(backer.redeems(scan, option(hall, 0, 1), units(record, 2), units(record, 1)))
                .isEqualTo("NOT_IN_RESERVATION");
        assertThat(refusal.detail()).endsWith("does not have 3 units of reward " + record + " with no option, but 2");
    }

    @Test
    void redeemedUnitsNeverReturnToStockHoweverTheItemsAreRegrouped() {
        Backer backer = backer().holding(units(record, 2), units(record, 2)).paid();
        backer.redeems(scan, units(record, 3));

        assertThat(backer.used()).containsExactly(2, 1);
        assertThat(List.of(
                        backer.restores(),
                        run(new RestoreFunding(backer.fundingId(), "refunds")),
                        backer.changesTo(units(record, 2)),
                        backer.changesTo(units(reward(9), 4))))
                .containsOnly("ALREADY_REDEEMED");
        assertThat(backer.changesTo(units(record, 3))).isEqualTo("CONFIRMED");
        assertThat(backer.used()).containsExactly(3);
        backer.undoes(scan);
        assertThat(backer.restores()).isEqualTo("RESTORED");
    }

    @Test
    void aUsedSeatDoesNotMoveAndIsTheFirstToBeKept() {
        UUID hall = theatre();
        Backer party =
                backer().holding(tickets(hall, 2, "B-1", "B-2", "B-6")).paid().redeemed(seats(hall, "B-1"));
        Backer adult = backer().holding(tickets(hall, 0, "A-1")).paid().redeemed();

        assertThat(List.of(party.changesTo(tickets(hall, 2, "B-2", "B-6")), adult.changesTo(tickets(hall, 1, "A-1"))))
                .containsOnly("ALREADY_REDEEMED");
        party.changesTo(option(hall, 2, 1));
        assertThat(party.seats()).containsExactly("B-1");
        party.changesTo(option(hall, 2, 2));
        assertThat(party.seats()).containsExactly("B-1", "B-2");
        assertThat(party.used()).containsExactly(1);
    }

    @Test
    void aFailedProjectLeavesWhatHasShippedUntilItComesBack() {
        Backer backer = backer().holding(units(record, 2)).paid();
        backer.redeems(scan, units(record, 1));
        fail();

        assertThat(List.of(run(new Settle(backer.fundingId())), backer.reserves(units(record, 2))))
                .containsExactly("true", "CONFIRMED");
        assertThat(stock(record)).isEqualTo("899/0/1");
        assertThat(backer.undoes(scan)).isEqualTo("RESTORED");
        assertThat(stock(record)).isEqualTo("900/0/0");
    }

    @Test
    void aReservationHasAtMostFiveHundred() {
        Backer backer = backer().holding(units(record, 600)).paid();
        IntStream.range(0, 500).forEach(i -> backer.redeemed(units(record, 1)));

        assertThat(backer.redeems(scan, units(record, 1))).isEqualTo("INVALID_REQUEST");
    }

    @Test
    void aPackerHasFifteenMinutesToUndoTheirOwn() {
        Backer order = backer().holding(units(reward(9), 1)).paid();
        UUID first = randomUUID();
        UUID second = randomUUID();
        Function<UUID, String> undo = id -> run(new Unredeem(order.fundingId(), order.caller(), id, null, true));

        order.redeems(first);
        pass(15 * 60);
        assertThat(undo.apply(first)).isEqualTo("CONFIRMED");
        order.redeems(second);
        pass(15 * 60 + 1);
        assertThat(List.of(undo.apply(first), undo.apply(second))).containsExactly("CONFIRMED", "FORBIDDEN");
    }
}
