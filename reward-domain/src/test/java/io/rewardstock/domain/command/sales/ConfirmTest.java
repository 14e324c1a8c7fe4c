package io.rewardstock.domain.command.sales;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ConfirmTest extends Sale {
    private final UUID record = reward(2);

    @Test
    void itCountsOnceAndOnlyForTheOwnerAndTheRightAmount() {
        Backer backer = backer().holding(units(record, 2));

        assertThat(backer().confirms()).isEqualTo("RESERVATION_NOT_FOUND");
        assertThat(backer.stranger().confirms()).isEqualTo("FORBIDDEN");
        assertThat(backer.confirms(1L)).isEqualTo("RESERVATION_CHANGED");
        assertThat(backer.confirms(200L)).isEqualTo("CONFIRMED");
        assertThat(backer.paid().history()).containsExactly(EventType.RESERVED, EventType.CONFIRMED);
        assertThat(backer.stored().confirmedAt()).isEqualTo(now);
        assertThat(stock(record)).isEqualTo("0/0/2");
    }

    @Test
    void aPagesReservationNeedsItsAmountAndIsThenOutOfThePagesReach() {
        Backer backer = backer().onThePage().holding(units(record, 1));

        assertThat(backer.confirms()).isEqualTo("INVALID_REQUEST");
        assertThat(backer.confirms(100L)).isEqualTo("CONFIRMED");
        assertThat(List.of(backer.restores(), backer.changesTo(units(record, 2)), backer.extendsHold()))
                .containsOnly("FORBIDDEN");
    }

    @Test
    void aLateOneTakesTheStockAgainOnlyIfItIsFreeWhateverTheWindowOrRoom() {
        Backer late = backer().holding(units(record, 2)).expired();
        Backer other = backer().holding(units(record, 1));

        assertThat(late.confirms()).isEqualTo("RESERVATION_EXPIRED");
        other.restores();
        edit(record, terms -> terms.closesAt = now);
        room(record, 0, null);
        assertThat(late.confirms()).isEqualTo("CONFIRMED");
        assertThat(stock(record)).isEqualTo("0/0/2");
    }

    @Test
    void aLateOneWantsTheSameSeats() {
        UUID hall = hall("A", 4);
        Backer late = backer().holding(seatsOrNearest(hall, "A-1")).expired();
        Backer other = backer().holding(seats(hall, "A-1"));

        assertThat(late.confirms()).isEqualTo("RESERVATION_EXPIRED");
        other.restores();
        late.paid();
        assertThat(backer().reserves(seats(hall, "A-1"))).isEqualTo("SEAT_TAKEN");
    }

    @Test
    void aLateOneTakesBackAHouseSeatButNotOneThatWasBlockedSince() {
        UUID hall = hall("A", 4);
        block(hall, "A-1");
        Backer guest = backer();
        guest.reservesAsStaff(seats(hall, "A-1"), Bypass.BLOCKED_SEATS);
        guest.changesTo(seats(hall, "A-1", "A-2"));
        Backer other = backer();
        other.reservesAsStaff(seats(hall, "A-4"), Bypass.BLOCKED_SEATS);
        block(hall, "A-4");

        assertThat(guest.expired().paid().seats()).containsExactly("A-1", "A-2");
        assertThat(other.expired().confirms()).isEqualTo("RESERVATION_EXPIRED");
    }

    @Test
    void aResendIsNotRefusedForALaterChange() {
        Backer backer = backer().holding(units(record, 2));
        Confirm confirm = new Confirm(backer.fundingId(), backer.caller().userId(), 200L);

        assertThat(together(
                        confirm,
                        changeOf(backer.fundingId(), backer.caller(), List.of(units(record, 1)), null),
                        confirm))
                .containsOnly("CONFIRMED");
        assertThat(List.of(backer.confirms(200L), backer.confirms(100L))).containsOnly("CONFIRMED");
        assertThat(backer.confirms(7L)).isEqualTo("RESERVATION_CHANGED");
    }
}
