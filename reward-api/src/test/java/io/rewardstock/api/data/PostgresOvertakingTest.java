package io.rewardstock.api.data;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.SpareNode;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.aftersale.Erase;
import io.rewardstock.domain.command.aftersale.Transfer;
import io.rewardstock.domain.command.aftersale.TransferTerms;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.support.OvertakingContract;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class PostgresOvertakingTest extends OvertakingContract {
    private static SpareNode node;

    @BeforeAll
    static void start() throws Exception {
        node = SpareNode.takeWithoutJobs();
    }

    @AfterAll
    static void stop() {
        try {
            assertThat(node.countSinceTaken("reward.batch.splits"))
                    .as("failures that were not lost races")
                    .isZero();
            assertThat(node.api().get("/internal/audit").at("/discrepancies")).isEqualTo("[]");
        } finally {
            node.close();
        }
    }

    @Override
    protected RewardStockService service() {
        return node.bean(RewardStockService.class);
    }

    /** It has no reward whose lock or version could order the two. */
    @Test
    void aTransferOfAReservationWithNoItemsDoesNotBringAnErasedIdBack() {
        Restore closed = new Restore(randomUUID(), Caller.service(randomUUID()));
        run(closed);

        assertThat(overtaken(
                        List.of(new Transfer(
                                closed.fundingId(),
                                closed.caller(),
                                new TransferTerms(randomUUID(), null, Set.of(), null))),
                        new Erase(closed.caller().userId(), Set.of(closed.fundingId()))))
                .containsExactly("FORBIDDEN");
    }
}
