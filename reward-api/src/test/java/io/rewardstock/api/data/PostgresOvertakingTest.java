package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.support.OvertakingContract;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

class PostgresOvertakingTest extends OvertakingContract {
    private static Node node;

    @BeforeAll
    static void start() throws Exception {
        node = new Node(Servers.newDatabase(), new MovableClock());
        node.stopJobs();
    }

    @AfterAll
    static void stop() {
        try {
            assertThat(node.count("reward.batch.splits"))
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
}
