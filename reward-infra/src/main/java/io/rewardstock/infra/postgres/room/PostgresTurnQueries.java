package io.rewardstock.infra.postgres.room;

import com.github.benmanes.caffeine.cache.Caffeine;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.query.TurnQueries;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.waitingroom.Party;
import io.rewardstock.domain.waitingroom.Turn;
import io.rewardstock.domain.waitingroom.Waiter;
import io.rewardstock.infra.postgres.read.CatalogReader;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.ReservationRow;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.WaiterRow;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

@Component
class PostgresTurnQueries implements TurnQueries {
    /** A room this small is counted on the spot. Larger ones share a snapshot of their places. */
    private static final int COUNTED_ROOM = 100;

    private static final String SELECT =
            """
            select r.user_id, r.page_project_id, r.status, w.reward_id, w.option_id, w.quantity, w.place, w.asked_at,
                   %s as version,
                   case when rw.waiting <= %d then
                       (select count(*) from waiter where reward_id = w.reward_id and place < w.place) end as ahead, %s as within_reach
            from reservation r
            left join waiter w on w.funding_id = r.funding_id
            left join reward rw on rw.id = w.reward_id
            where r.funding_id = ? and %s""".formatted(Sql.stockVersion("rw"), COUNTED_ROOM, "%s", ReservationRow.NOT_DELETED);
    private static final String OF_ANYONE = SELECT.formatted("true");
    private static final String OF_PROJECTS = SELECT.formatted(ReservationRow.WITHIN_PROJECTS);

    private record Wait(
            UUID rewardId,
            long version,
            Waiter waiter,
            Party party,
            @Nullable Long ahead) {}

    private record Asked(
            Caller owner, Status status, @Nullable Wait waits, boolean inProjectScope) {}

    private record Seen(long version, Catalog catalog) {}

    private final JdbcTemplate jdbc;
    private final CatalogReader catalogs;
    private final Clock clock;
    private final WaiterPresence presence;
    private final RoomSnapshots snapshots;

    /** A room's reward is read again when it has changed, and not for each of its waiters. */
    private final Map<UUID, Seen> rooms = Caffeine.newBuilder()
            .maximumSize(1_000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .<UUID, Seen>build()
            .asMap();

    PostgresTurnQueries(JdbcTemplate jdbc, CatalogReader catalogs, Clock clock) {
        this.jdbc = jdbc;
        this.catalogs = catalogs;
        this.clock = clock;
        this.presence = new WaiterPresence(jdbc, clock);
        this.snapshots = new RoomSnapshots(jdbc);
    }

    @Override
    public Outcome<Turn> ask(ProjectScope scope, UUID fundingId, Caller caller) {
        List<Asked> rows = jdbc.query(
                scope.bound() ? OF_PROJECTS : OF_ANYONE,
                (row, n) -> new Asked(
                        ReservationRow.owner(row),
                        Status.valueOf(row.getString("status")),
                        readWait(fundingId, row),
                        row.getBoolean("within_reach")),
                scope.bound() ? new Object[] {ProjectRows.projectIds(scope), fundingId} : new Object[] {fundingId});
        if (rows.isEmpty()) {
            return Refusal.reservationNotFound(fundingId).outcome();
        }
        Asked asked = rows.get(0);
        Optional<Refusal> refusal = asked.inProjectScope()
                ? caller.checkMayActFor(asked.owner(), fundingId)
                : ProjectScope.outside().found();
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        Wait wait = asked.waits();
        return Outcome.of(wait == null ? Turn.over(asked.status()) : stillWaiting(caller, wait));
    }

    @Override
    public void noteAsked(UUID fundingId, UUID userId) {
        presence.note(fundingId, userId);
    }

    @Override
    public void excuse(Caller page, Instant until) {
        presence.excuse(page, until);
    }

    @Override
    public void flush() {
        presence.flush();
    }

    private Turn stillWaiting(Caller caller, Wait wait) {
        Catalog catalog = catalogOf(wait);
        Reward reward = catalog.knownReward(wait.rewardId());
        Waiter waiter = wait.waiter();
        Instant now = clock.instant();
        if (reward.room().graceSeconds() != null) {
            // A note would be lost with this node, and the waiter's place with it.
            presence.store(waiter.fundingId(), caller.userId());
        } else {
            presence.note(waiter.fundingId(), caller.userId());
        }
        Long counted = wait.ahead();
        return Turn.waiting(
                catalog,
                reward,
                wait.party(),
                waiter.place(),
                () -> counted != null ? counted : snapshots.ahead(reward.id(), waiter.place()),
                now);
    }

    private Catalog catalogOf(Wait wait) {
        return rooms.compute(
                        wait.rewardId(),
                        (id, seen) -> seen != null && seen.version() == wait.version()
                                ? seen
                                : new Seen(wait.version(), catalogs.read(ProjectScope.ALL, List.of(id))))
                .catalog();
    }

    private static @Nullable Wait readWait(UUID fundingId, ResultSet row) throws SQLException {
        UUID rewardId = Sql.idOrNull(row, "reward_id");
        return rewardId == null
                ? null
                : new Wait(
                        rewardId,
                        row.getLong("version"),
                        WaiterRow.waiter(fundingId, row),
                        WaiterRow.party(row),
                        row.getObject("ahead", Long.class));
    }
}
