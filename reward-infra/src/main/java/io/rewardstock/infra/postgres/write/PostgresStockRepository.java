package io.rewardstock.infra.postgres.write;

import io.rewardstock.domain.catalog.Edit;
import io.rewardstock.domain.catalog.Lookup;
import io.rewardstock.domain.port.StockLock;
import io.rewardstock.domain.port.StockRepository;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.seat.PlanSource;
import io.rewardstock.domain.stock.Buyer;
import io.rewardstock.domain.stock.PoolBuyer;
import io.rewardstock.domain.stock.Writes;
import io.rewardstock.domain.waitingroom.Party;
import io.rewardstock.domain.waitingroom.Waiter;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.SeatPlans;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.StoredJson;
import io.rewardstock.infra.settings.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

@Component
class PostgresStockRepository implements StockRepository {
    private final JdbcTemplate jdbc;
    private final ReservationTable reservations;
    private final PurchaseCountTable purchases;
    private final WaiterTable waiters;
    private final TakenSeatTable seats;
    private final EventTable events;
    private final SeatPlans plans;
    private final String defaultCurrency;

    PostgresStockRepository(JdbcTemplate jdbc, SeatPlans plans, Settings settings) {
        this.defaultCurrency = settings.pages().currency();
        this.jdbc = jdbc;
        this.reservations = new ReservationTable(jdbc);
        this.purchases = new PurchaseCountTable(jdbc);
        this.waiters = new WaiterTable(jdbc);
        this.seats = new TakenSeatTable(jdbc);
        this.events = new EventTable(jdbc);
        this.plans = plans;
    }

    @Override
    public Map<UUID, ReservationOutline> outlines(Collection<UUID> fundingIds) {
        return fundingIds.isEmpty() ? Map.of() : reservations.outlines(fundingIds);
    }

    @Override
    public void limitStatements(Duration timeout) {
        Pipeline.next(jdbc).set("statement_timeout = " + timeout.toMillis());
    }

    @Override
    public Supplier<Map<UUID, Reservation>> reservations(Collection<UUID> fundingIds) {
        return fundingIds.isEmpty() ? Map::of : reservations.find(fundingIds);
    }

    @Override
    public Map<UUID, Long> confirmedAmounts(Collection<UUID> fundingIds) {
        return fundingIds.isEmpty() ? Map.of() : events.confirmedAmounts(fundingIds);
    }

    @Override
    public Map<UUID, String> restoredBy(Collection<UUID> fundingIds) {
        return fundingIds.isEmpty() ? Map.of() : events.restoredBy(fundingIds);
    }

    @Override
    public Supplier<List<Reservation>> pageHolds(Collection<UUID> userIds) {
        return userIds.isEmpty() ? List::of : reservations.pageHolds(userIds);
    }

    @Override
    public Supplier<Map<Buyer, Long>> purchases(Collection<Buyer> buyers) {
        return buyers.isEmpty() ? Map::of : purchases.find(buyers);
    }

    @Override
    public Supplier<Map<PoolBuyer, Long>> poolPurchases(Collection<PoolBuyer> buyers) {
        return buyers.isEmpty() ? Map::of : purchases.findOfPools(buyers);
    }

    @Override
    public Map<UUID, String> currencies(Collection<UUID> projectIds) {
        return projectIds.isEmpty()
                ? Map.of()
                : Sql.map(
                        jdbc,
                        "select id, coalesce(currency, ?) from project where id = any(?::uuid[])",
                        (row, n) -> Map.entry(Sql.id(row, "id"), row.getString(2)),
                        defaultCurrency,
                        Sql.ids(projectIds));
    }

    @Override
    public Set<UUID> rewardIdsOfProject(UUID projectId) {
        return Set.copyOf(ProjectRows.rewardIds(jdbc, projectId));
    }

    @Override
    public Set<UUID> addOnsAndTheirMainRewards(UUID rewardId) {
        return new EditLookups(jdbc).addOnsAndTheirMainRewards(rewardId);
    }

    @Override
    public boolean answer(Lookup lookup) {
        return new EditLookups(jdbc).answer(lookup);
    }

    @Override
    public Supplier<Map<Buyer, UUID>> waitingFundings(Collection<Buyer> buyers) {
        return buyers.isEmpty() ? Map::of : waiters.fundings(buyers);
    }

    @Override
    public List<Waiter> frontOfRoom(UUID rewardId, Predicate<Party> wanted, int limit, Instant now) {
        return waiters.front(rewardId, wanted, limit, now);
    }

    @Override
    public PlanSource plans() {
        return plans;
    }

    @Override
    public void writeAndCommit(Writes writes) {
        writes.plans().forEach(plans::replace);
        writes.plans().forEach(seats::rankAgain);
        writeEdits(writes.edits());
        writes.erasures().forEach(new ErasureTable(jdbc)::write);
        if (!writes.transitions().isEmpty()) {
            Map<UUID, Transition> byFunding = netByFunding(writes.transitions());
            Collection<Transition> net = byFunding.values();
            reservations.write(net, events.append(writes.transitions(), byFunding, writes.projectIds()));
            purchases.add(writes.purchases());
            seats.write(net, writes.plansInUse());
            waiters.write(net, writes.places());
        }
        Pipeline.next(jdbc).commit();
    }

    private void writeEdits(Map<UUID, List<Edit>> edits) {
        List<Map.Entry<UUID, Edit>> rows = edits.entrySet().stream()
                .flatMap(each -> each.getValue().stream().map(edit -> Map.entry(each.getKey(), edit)))
                .toList();
        if (!rows.isEmpty()) {
            Pipeline.next(jdbc)
                    .add(
                            "insert into reward_edit (reward_id, revision, at, actor, changes) select * from unnest(?::uuid[], ?::integer[], ?::timestamptz[], ?::text[], ?::json[])",
                            Sql.ids(rows, Map.Entry::getKey),
                            Sql.integers(rows, row -> row.getValue().revision()),
                            Sql.times(rows, row -> row.getValue().at()),
                            Sql.column(rows, row -> row.getValue().actor()),
                            Sql.column(
                                    rows, row -> StoredJson.write(row.getValue().changes())));
        }
    }

    /** From each reservation as it was read to its final state, in an order that all nodes share, so inserts cannot deadlock. */
    private static Map<UUID, Transition> netByFunding(List<Transition> transitions) {
        Map<UUID, Transition> net = new TreeMap<>(StockLock.ORDER);
        for (Transition step : transitions) {
            net.merge(step.after().fundingId(), step, Transition::through);
        }
        return net;
    }
}
