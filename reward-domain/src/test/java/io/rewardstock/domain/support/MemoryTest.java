package io.rewardstock.domain.support;

import io.rewardstock.domain.execution.Ledger;
import io.rewardstock.domain.execution.RewardStockService;
import java.time.Instant;

class MemoryTest extends LedgerContract {
    private final Engine engine = new Engine();

    @Override
    protected RewardStockService service() {
        return engine.service;
    }

    @Override
    protected Ledger ledger() {
        return engine.memory;
    }

    @Override
    protected Instant now() {
        return engine.now;
    }
}
