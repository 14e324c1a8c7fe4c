package io.rewardstock.domain.port;

import io.rewardstock.domain.catalog.Lookup;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.seat.PlanSource;
import io.rewardstock.domain.stock.Buyer;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.PoolBuyer;
import io.rewardstock.domain.stock.Writes;
import io.rewardstock.domain.waitingroom.Party;
import io.rewardstock.domain.waitingroom.Waiter;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Everything but the rewards, pools and projects that a transaction reads and writes. Each read is one query, and none for no keys. Those that answer a
 * {@link Supplier} are sent together when the first answer is asked for. */
public interface StockRepository {

    /** A stored reservation's rewards, and roughly what a step of it costs, in the unit of {@link Command#work}. */
    record ReservationOutline(Set<UUID> rewardIds, int work) {}

    Map<UUID, ReservationOutline> outlines(Collection<UUID> fundingIds);

    /** From here to the end of the transaction, a statement that takes longer fails. */
    void limitStatements(Duration timeout);

    Supplier<Map<UUID, Reservation>> reservations(Collection<UUID> fundingIds);

    /** The total of each one's {@code CONFIRMED} step. */
    Map<UUID, Long> confirmedAmounts(Collection<UUID> fundingIds);

    /** The actor of each one's {@code RESTORED} step. */
    Map<UUID, String> restoredBy(Collection<UUID> fundingIds);

    /** These users' pending reservations that a backer's page made. */
    Supplier<List<Reservation>> pageHolds(Collection<UUID> userIds);

    Supplier<Map<Buyer, Long>> purchases(Collection<Buyer> buyers);

    Supplier<Map<PoolBuyer, Long>> poolPurchases(Collection<PoolBuyer> buyers);

    /** With the service's default for a project that names none. */
    Map<UUID, String> currencies(Collection<UUID> projectIds);

    /** Deleted ones included. */
    Set<UUID> rewardIdsOfProject(UUID projectId);

    /** A reward's add-ons, and all of their main rewards. */
    Set<UUID> addOnsAndTheirMainRewards(UUID rewardId);

    boolean answer(Lookup lookup);

    Supplier<Map<Buyer, UUID>> waitingFundings(Collection<Buyer> buyers);

    /** The first waiters, in order, among those whose party passes the test. */
    List<Waiter> frontOfRoom(UUID rewardId, Predicate<Party> wanted, int limit, Instant now);

    PlanSource plans();

    /** The transaction's last step. Nothing that follows it is part of the transaction. */
    void writeAndCommit(Writes writes);
}
