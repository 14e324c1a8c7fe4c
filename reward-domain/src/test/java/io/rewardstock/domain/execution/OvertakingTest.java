package io.rewardstock.domain.execution;

import io.rewardstock.domain.support.InMemoryService;
import io.rewardstock.domain.support.OvertakingContract;

class OvertakingTest extends OvertakingContract {
    private final InMemoryService inMemory = new InMemoryService();

    @Override
    protected RewardStockService service() {
        return inMemory.batched;
    }
}
