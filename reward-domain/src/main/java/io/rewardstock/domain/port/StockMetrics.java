package io.rewardstock.domain.port;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.stock.Command;

public interface StockMetrics {
    void answered(Command<?> command, Outcome<?> outcome);

    void lockWaited(long nanos);

    void batchDecided(int size);

    void fenceRetried();

    void batchSplit(int size, RuntimeException cause);

    void commandFailed(Command<?> command, RuntimeException cause);
}
