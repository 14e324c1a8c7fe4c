package io.rewardstock.domain.waitingroom;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.command.rooms.Admit;
import io.rewardstock.domain.command.rooms.CloseRoom;
import io.rewardstock.domain.command.terms.DeleteOption;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AdmissionTest extends Sale {
    private final UUID record = reward(3);

    @Test
    void turnsComeInOrderAndAPartyThatDoesNotFitKeepsItsPlace() {
        room(record, 0, null);
        List<Backer> line = Stream.of(2, 2, 1, 1)
                .map(party -> backer().waiting(units(record, party)))
                .toList();

        assertThat(admit(record)).isZero();
        room(record, 9, null);
        assertThat(admit(record)).isEqualTo(2);
        assertThat(line.stream().map(Backer::status)).containsExactly("PENDING", "WAITING", "PENDING", "WAITING");
        line.get(0).restores();
        admit(record);
        assertThat(line.stream().map(Backer::status)).containsExactly("RESTORED", "PENDING", "PENDING", "WAITING");
    }

    @Test
    void noMoreThanMaxActiveHoldAtOnceAndNobodyPassesTheQueue() {
        room(record, 1, null);
        Backer first = backer();

        assertThat(first.joins(units(record, 1))).isEqualTo("PENDING");
        backer().waiting(units(record, 1));
        first.paid();
        backer().waiting(units(record, 1));
        assertThat(admit(record)).isEqualTo(1);
        assertThat(view(record).waitingRoom()).isEqualTo(new RewardView.RoomView(1, null, 1, 1));
    }

    @Test
    void aHoldThatDropsTheRoomsRewardFreesItsTurn() {
        room(record, 1, null);
        Backer backer = backer();
        backer.joins(units(record, 2));

        backer.changesTo(units(record, 1));
        assertThat(view(record).waitingRoom().active()).isEqualTo(1);
        backer.changesTo(units(reward(1), 1));
        assertThat(view(record).waitingRoom().active()).isZero();
    }

    @Test
    void aWaiterWhoStoppedAskingIsDroppedAtTheTurnAndTakesNoVacancy() {
        room(record, 0, 5);
        Backer gone = backer().waiting(units(record, 1));
        pass(1);
        Backer present = backer().waiting(units(record, 1));
        pass(5);
        room(record, 1, 5);
        admit(record);

        assertThat(List.of(gone.status(), present.status())).containsExactly("WAIT_ABANDONED", "PENDING");
    }

    @Test
    void closingTheRoomOrTheSaleTurnsEveryoneAway() {
        UUID timed = reward(1, terms -> terms.closesAt = in(5));
        room(record, 0, null);
        room(timed, 0, null);
        List<Backer> waiters = List.of(backer().waiting(units(record, 9)), backer().waiting(units(timed, 1)));
        run(new CloseRoom(record));
        pass(5);

        assertThat(room(record, 1, null)).isEqualTo("OVERLOADED");
        assertThat(together(new Admit(record), new Admit(timed), new Admit(record)))
                .containsExactly("1", "1", "0");
        assertThat(waiters.stream().map(Backer::status)).containsOnly("SALE_CLOSED");
        assertThat(run(new CloseRoom(record))).isEqualTo("WAITING_ROOM_NOT_FOUND");
        assertThat(backer().joins(units(record, 1))).isEqualTo("PENDING");
    }

    @Test
    void aWaiterWhoseOptionIsGoneIsToldSo() {
        UUID shirt = shirt(0, 0, 0);
        room(shirt, 1, null);
        Backer waiter = backer().waiting(option(shirt, 0, 1));
        run(new DeleteOption(shirt, optionId(shirt, 0)));
        admit(shirt);

        assertThat(waiter.status()).isEqualTo("OPTION_NOT_FOUND");
    }

    @Test
    void oneTransactionClearsAWholePageOfAbandonedWaitersForOneVacancy() {
        UUID launch = reward(9);
        room(launch, 0, 10);
        IntStream.range(0, 300).forEach(i -> backer().waiting(units(launch, 1)));
        pass(11);
        Backer present = backer().waiting(units(launch, 1));
        room(launch, 1, 10);

        assertThat(admit(launch)).isEqualTo(301);
        assertThat(present.status()).isEqualTo("PENDING");
    }
}
