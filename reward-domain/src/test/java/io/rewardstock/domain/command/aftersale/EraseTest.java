package io.rewardstock.domain.command.aftersale;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.stock.Writes;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EraseTest extends Sale {
    private final UUID record = reward(9);
    private final List<Writes.Erasure> written = new ArrayList<>();

    @BeforeEach
    void watch() {
        memory.beforeWrite = writes -> written.addAll(writes.erasures());
    }

    @Test
    void anOpenReservationOfTheirOwnIsInTheWay() {
        Backer paid = backer().holding(units(record, 1)).paid();
        Backer pending = paid.again().holding(units(record, 1));
        Backer queued = paid.again();
        queued.queues(units(record, 1));

        assertThat(List.of(erase(paid, pending), erase(paid, queued))).containsOnly("STOCK_IN_USE");
        assertThat(written).isEmpty();
    }

    @Test
    void aHoldThatTheyGaveAwayIsNotAndErasingIsNoStep() {
        Backer giver = backer().holding(units(record, 1));
        giver.gives(backer());

        assertThat(erase(giver, giver.again())).isEqualTo("1");

        assertThat(written).containsExactly(new Writes.Erasure(giver.caller().userId(), List.of(giver.fundingId())));
        assertThat(giver.history()).containsExactly(EventType.RESERVED, EventType.TRANSFERRED);
        assertThat(stock(record)).isEqualTo("8/1/0");
    }

    private String erase(Backer one, Backer another) {
        return run(new Erase(one.caller().userId(), Set.of(one.fundingId(), another.fundingId())));
    }
}
