package io.rewardstock.domain.support;

import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.port.StockRepository;
import java.time.Instant;

class InMemoryRepositoryTest extends StockRepositoryContract {
    private final InMemoryService engine = new InMemoryService();

    @Override
    protected RewardStockService service() {
        return engine.service;
    }

    @Override
    protected StockRepository repository() {
        return engine.memory;
    }

    @Override
    protected Instant now() {
        return engine.now;
    }
}
