package io.rewardstock.domain.command.sales;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class QueueTest extends Sale {
    private final UUID record = reward(1, terms -> terms.limit = 1);

    @Test
    void aQueuedRequestHoldsNothingAndIsDecidedOnce() {
        Backer winner = backer();
        Backer loser = backer();

        assertThat(List.of(winner.queues(units(record, 1)), loser.queues(units(record, 1))))
                .containsOnly("QUEUED");
        assertThat(winner.confirms()).isEqualTo("RESERVATION_NOT_HELD");
        assertThat(together(decide(winner), decide(winner), decide(loser), decide(backer())))
                .containsExactly("true", "false", "true", "false");
        assertThat(List.of(winner.status(), loser.status())).containsExactly("PENDING", "OUT_OF_STOCK");
        assertThat(winner.stored().revision()).isEqualTo(2);
        assertThat(loser.queues(units(record, 1))).isEqualTo("REJECTED");
    }

    @Test
    void itCanBeDecidedInTheBatchThatQueuesIt() {
        Backer backer = backer();

        assertThat(together(
                        new Enqueue(backer.fundingId(), backer.caller(), List.of(units(record, 1))), decide(backer)))
                .containsExactly("QUEUED", "true");
    }

    private static DecideQueued decide(Backer backer) {
        return new DecideQueued(backer.fundingId());
    }
}
