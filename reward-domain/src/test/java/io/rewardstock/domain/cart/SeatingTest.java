package io.rewardstock.domain.cart;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.seat.SeatChange;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class SeatingTest extends Sale {
    private final UUID hall = hall("AB", 6);

    @Test
    void namedSeatsGoFirstAndTheOtherItemsSitAsOneParty() {
        assertThat(backer().holding(units(hall, 2), seats(hall, "A-3"), units(reward(1), 1), units(hall, 2))
                        .seats())
                .containsExactly("B-1", "B-2", "A-3", "B-3", "B-4");
    }

    @Test
    void nearestReplacesOnlyTheSeatsThatAreTaken() {
        backer().holding(seats(hall, "A-1"));

        assertThat(backer().holding(seatsOrNearest(hall, "A-1", "A-2")).seats()).containsExactly("A-3", "A-2");
    }

    @Test
    void anItemKeepsItsSeatsWhileItsQuantityStays() {
        Backer backer = backer().holding(seats(hall, "B-1", "B-6"));

        backer.changesTo(units(hall, 6), units(hall, 2));
        assertThat(backer.seats()).containsExactly("A-1", "A-2", "A-3", "A-4", "A-5", "A-6", "B-1", "B-6");
        backer.changesTo(units(hall, 4));
        assertThat(backer.seats()).containsExactly("A-1", "A-2", "A-3", "A-4");
        assertThat(backer().reserves(seats(hall, "B-1", "A-6"))).isEqualTo("PENDING");
    }

    @Test
    void givingASeatBackKeepsNeighbours() {
        Backer backer = backer().holding(seats(hall, "A-1", "B-6", "B-4", "B-5", "A-2"));

        backer.changesTo(units(hall, 4));
        assertThat(backer.seats()).containsExactly("A-1", "B-6", "B-4", "B-5");
        backer.changesTo(units(hall, 2));
        assertThat(backer.seats()).containsExactly("B-4", "B-5");
    }

    @Test
    void aPartyThatShrinksKeepsItsLongestRunOfSeatsOrTheFirstOfTwoAsLong() {
        Backer scattered = backer().holding(seats(hall, "A-1", "A-2", "B-3", "B-1", "B-2", "A-4", "A-5"));
        scattered.changesTo(units(hall, 3));
        assertThat(scattered.seats()).containsExactly("B-3", "B-1", "B-2");

        Backer pairs = backer().holding(seats(hall, "B-5", "B-6", "A-2", "A-3"));
        pairs.changesTo(units(hall, 2));
        assertThat(pairs.seats()).containsExactly("A-2", "A-3");
    }

    @Test
    void seatsThatWerePickedAreTakenForTheRestOfTheBatch() {
        assertThat(together(backer().reserve(units(hall, 2)), backer().reserve(seats(hall, "A-3"))))
                .containsExactly("PENDING", "SEAT_TAKEN");
    }

    @Test
    void theAccessibleSeatStaysWithItsCompanion() {
        UUID theatre = theatre();
        Backer backer = backer().holding(tickets(theatre, 2, "B-1", "B-2", "B-5", "B-6"));

        backer.changesTo(option(theatre, 2, 2));
        assertThat(backer.seats()).containsExactly("B-5", "B-6");
        backer.changesTo(option(theatre, 2, 3));
        assertThat(backer.seats()).containsExactly("B-6", "B-5", "B-4");
        backer.changesTo(option(theatre, 2, 1));
        assertThat(backer.seats()).containsExactly("B-6");
    }

    @Test
    void aPaidPartyThatGrowsKeepsItsSeatsAndGetsTheRestBesideThem() {
        backer().holding(seats(hall, "B-1"));
        Backer backer = backer().holding(seats(hall, "B-2", "B-3", "B-4")).paid();

        backer.changesTo(units(hall, 4));

        assertThat(backer.seats()).containsExactly("B-2", "B-3", "B-4", "B-5");
    }

    @Test
    void aPartyThatGrowsKeepsItsBlockedSeat() {
        Backer backer = backer().holding(seats(hall, "B-1"));
        block(hall, "B-1");

        backer.changesTo(units(hall, 2));
        assertThat(backer.seats()).containsExactly("B-1", "B-2");
    }

    @Test
    void aPartyThatShrinksLetsGoOfTheSeatThatAnotherItemNames() {
        Backer backer = backer().holding(seats(hall, "B-1", "B-2", "B-3"));

        backer.changesTo(units(hall, 2), seats(hall, "B-1"));
        assertThat(backer.seats()).containsExactly("B-2", "B-3", "B-1");
    }

    @Test
    void aKeptSeatGivesWayToANamedOne() {
        Backer backer = backer().holding(seats(hall, "B-1"));

        backer.changesTo(units(hall, 1), seats(hall, "B-1", "B-6"));

        assertThat(backer.seats()).containsExactly("B-2", "B-1", "B-6");
    }

    @Test
    void anItemIsContinuedByTheOneThatNamesItsSeats() {
        Backer backer = backer().holding(seats(hall, "A-1"), seats(hall, "A-2"));
        List<ReservedItem> before = backer.stored().items();

        backer.changesTo(seats(hall, "A-2"), seats(hall, "A-1"));

        assertThat(backer.stored().items()).containsExactly(before.get(1), before.get(0));
    }

    @Test
    void eachStepSaysWhichSeatsItChanged() {
        Backer backer = backer().holding(seats(hall, "A-1", "A-2"));
        backer.changesTo(seats(hall, "A-2", "A-3"));
        backer.paid().restores();

        assertThat(memory.events.stream()
                        .map(step -> SeatChange.of(step).stream()
                                .map(change -> change.seat() + " " + change.status())
                                .collect(joining(", "))))
                .containsExactly(
                        "A-1 HELD, A-2 HELD", "A-1 FREE, A-3 HELD", "A-2 SOLD, A-3 SOLD", "A-2 FREE, A-3 FREE");
    }
}
