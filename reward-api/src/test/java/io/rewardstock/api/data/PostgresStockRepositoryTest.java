package io.rewardstock.api.data;

import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.port.StockRepository;
import io.rewardstock.domain.support.StockRepositoryContract;
import java.time.Instant;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

class PostgresStockRepositoryTest extends StockRepositoryContract {
    private static final MovableClock CLOCK = new MovableClock();
    private static Node node;

    @BeforeAll
    static void start() throws Exception {
        node = new Node(Servers.newDatabase(), CLOCK);
        node.stopJobs();
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @Override
    protected RewardStockService service() {
        return node.bean(RewardStockService.class);
    }

    @Override
    protected StockRepository repository() {
        return node.bean(StockRepository.class);
    }

    @Override
    protected Instant now() {
        return CLOCK.instant();
    }
}
