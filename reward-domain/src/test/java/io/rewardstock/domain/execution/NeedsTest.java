package io.rewardstock.domain.execution;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class NeedsTest extends Sale {
    private final UUID record = reward(9, terms -> terms.limit = 1);
    private final Reserve reserve = backer().reserve(units(record, 1));

    private record Forgetful(Needs needs, Reserve reserve) implements Command<Reservation> {
        @Override
        public Outcome<Reservation> decide(WorkingSet set, Instant now) {
            return reserve.decide(set, now);
        }
    }

    @Test
    void aForgottenNeedFailsAndCannotPassALimit() {
        Needs funding = Needs.reservation(reserve.fundingId());

        assertThat(failure(Needs.reward(record))).contains("Reservation " + reserve.fundingId());
        assertThat(failure(funding)).contains("Reward " + record);
        assertThat(failure(funding.andRewards(Set.of(record)))).contains("The purchase count");
        assertThat(stock(record)).isEqualTo("9/0/0");
    }

    @Test
    void aReservationThatGainsARewardBeforeTheLockIsTriedAgain() {
        UUID poster = reward(1);
        Backer backer = backer().holding(units(record, 1));
        underLock = () -> {
            underLock = () -> {};
            backer.changesTo(units(poster, 1));
        };

        assertThat(backer.confirms()).isEqualTo("CONFIRMED");
        assertThat(counted).containsOnlyOnce("retry");
        assertThat(stock(poster)).isEqualTo("0/0/1");
    }

    private String failure(Needs needs) {
        counted.clear();
        assertThat(describe(service.executeJob(List.of(new Forgetful(needs, reserve)))
                        .get(0)
                        .answer()))
                .isEqualTo("UNAVAILABLE");
        return String.join(" ", counted);
    }
}
