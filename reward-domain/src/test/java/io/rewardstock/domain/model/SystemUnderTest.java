package io.rewardstock.domain.model;

import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import java.util.List;
import java.util.UUID;

/** The real service over some repository, for a {@link Scenario} to play on. */
public interface SystemUnderTest {
    RewardStockService service();

    /** Gets each step decided, and judges each outcome that is committed. */
    void play(List<Step> steps);

    Reservation stored(UUID fundingId);

    /** In the order of their places. */
    List<UUID> waiters(UUID rewardId);

    /** As available/held/sold. */
    String stock(UUID rewardId);

    List<BillingEntry> billing(UUID projectId);

    void pass(long seconds);

    default <R> R must(Command<R> command) {
        return service().executeJob(List.of(command)).get(0).answer().join().value();
    }
}
