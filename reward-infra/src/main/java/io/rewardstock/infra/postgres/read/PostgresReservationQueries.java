package io.rewardstock.infra.postgres.read;

import static java.util.stream.Collectors.joining;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.query.ReservationFilter;
import io.rewardstock.domain.query.ReservationQueries;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.infra.postgres.billing.EventEntries;
import io.rewardstock.infra.postgres.rows.Cursors;
import io.rewardstock.infra.postgres.rows.EventRow;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.ReservationRow;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.StoredJson;
import java.text.Normalizer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Component;

@Component
class PostgresReservationQueries implements ReservationQueries {
    private static final String SELECT = "select " + ReservationRow.COLUMNS + " from reservation r where ";
    private static final String REWARDS_OF_PROJECT =
            "array(select id from reward where project_id = ? and not project_deleted)";
    private static final RowMapper<Reservation> RESERVATION = (row, n) -> ReservationRow.read(row);

    private static final String HISTORY =
            """
            select %s, %s as total_amount,
                   case when e.type = 'EXTENDED' then (select expires_at from event_row where (batch_id, n) = (e.batch_id, e.n)) end as expires_at,
                case when sum(octet_length(e.items::text)) over (order by e.revision desc) - octet_length(e.items::text) < %d then e.items end as items
            from event e where reservation_created_at = ? and funding_id = ? and revision <= ?
                           and (?::uuid[] is null or %s <@ ?::uuid[])
            order by revision""".formatted(EventRow.COLUMNS, EventRow.TOTAL, Cursors.PAGE_SIZE, EventRow.rewardIds("e"));

    private final JdbcTemplate jdbc;
    private final EventEntries entries;

    PostgresReservationQueries(JdbcTemplate jdbc, EventEntries entries) {
        this.entries = entries;
        this.jdbc = jdbc;
    }

    @Override
    public Outcome<Reservation> find(ProjectScope scope, UUID fundingId) {
        Conditions where = Conditions.within(jdbc, scope).and("funding_id = ?", fundingId);
        List<Reservation> found =
                jdbc.query(SELECT + where, RESERVATION, where.values().toArray());
        return found.isEmpty()
                ? Refusal.reservationNotFound(fundingId).outcome()
                : Outcome.of(found.get(0).limitedTo(ProjectRows.covering(jdbc, scope)));
    }

    @Override
    public List<Step> history(ProjectScope scope, Reservation reservation) {
        if (reservation.itemsOmitted()) {
            return List.of();
        }
        Object rewardIds = ProjectRows.rewardIds(jdbc, scope);
        record Found(
                EventRow row, boolean withItems, @Nullable Instant expiresAt) {}
        return entries.addTo(
                scope,
                jdbc.query(
                        HISTORY,
                        (row, n) -> new Found(
                                EventRow.read(
                                        row,
                                        StoredJson.read(row.getString("items"), ReservedItem[].class),
                                        row.getLong("total_amount")),
                                row.getString("items") != null,
                                Sql.instantOrNull(row, "expires_at")),
                        Sql.time(reservation.origin().createdAt()),
                        reservation.fundingId(),
                        reservation.revision(),
                        rewardIds,
                        rewardIds),
                Found::row,
                (found, event) -> new Step(event, found.withItems(), found.expiresAt()));
    }

    @Override
    public boolean exists(UUID fundingId) {
        return Boolean.TRUE.equals(jdbc.queryForObject(
                "select exists (select from reservation where funding_id = ?)", Boolean.class, fundingId));
    }

    @Override
    public Page<Reservation> list(ReservationFilter filter, @Nullable String after, int limit) {
        Page<Reservation> page = new ReservationList(jdbc).page(filter, after, limit);
        Predicate<UUID> own = ProjectRows.covering(jdbc, filter.scope());
        return page.map(each -> each.limitedTo(own));
    }

    @Override
    public List<Reservation> madeBy(Caller backer, int limit) {
        return jdbc.query(
                "with own as materialized (" + SELECT + ReservationRow.NOT_DELETED
                        + " and user_id = ? and (page_project_id = ? or given_by is not null and confirmed_at is not null"
                        + " and (reward_ids <@ " + REWARDS_OF_PROJECT
                        + " and reward_ids <> '{}') is true)) select * from own"
                        + " where status <> 'RESTORED' or not exists (select from event_row e where (e.reservation_created_at, e.funding_id, e.revision)"
                        + " = (own.created_at, own.funding_id, own.revision) and coalesce(e.actor, 'backer') = 'backer')"
                        + " order by status in ('WAITING', 'PENDING', 'CONFIRMED') desc, created_at desc limit ?",
                RESERVATION,
                backer.userId(),
                backer.pageProjectId(),
                backer.pageProjectId(),
                limit);
    }

    @Override
    public List<Given> givenBy(Caller backer, int limit) {
        return jdbc.query(
                "select e.at, e.items from event e where from_user_id = ? and user_id <> from_user_id and "
                        + EventRow.rewardIds("e") + " <@ " + REWARDS_OF_PROJECT
                        + " and json_array_length(items) > 0 order by at desc limit ?",
                (row, n) -> new Given(
                        Sql.instant(row, "at"), StoredJson.read(row.getString("items"), ReservedItem[].class)),
                backer.userId(),
                backer.pageProjectId(),
                limit);
    }

    @Override
    public boolean inUse(Caller backer, Instant madeBy, Instant endedAfter) {
        return Boolean.TRUE.equals(jdbc.queryForObject(
                """
                select coalesce(min(created_at) filter (where status in ('WAITING', 'PENDING') or coalesce(confirmed_at, expires_at) > ?) <= ?, false)
                from reservation where user_id = ? and page_project_id = ?""", Boolean.class, Sql.time(endedAfter), Sql.time(madeBy), backer.userId(), backer.pageProjectId()));
    }

    @Override
    public List<Reservation> search(ProjectScope scope, @Nullable UUID projectId, String text, int limit) {
        List<Conditions> ways = new ArrayList<>(List.of(new Conditions().and("reference = ?", text)));
        String digits = text.replace("-", "");
        if (digits.matches("\\p{XDigit}{4,32}")) {
            Stream.of("funding_id", "user_id")
                    .forEach(id -> ways.add(new Conditions()
                            .and(
                                    id + " between ?::uuid and ?::uuid",
                                    (digits + "0".repeat(32)).substring(0, 32),
                                    (digits + "f".repeat(32)).substring(0, 32))));
        }
        Object rewardIds = ProjectRows.rewardIds(jdbc, scope.narrowedTo(projectId));
        if (rewardIds != null) {
            ways.add(new Conditions()
                    .and(
                            "reference is not null and reward_ids && ?::uuid[] and normalize(reference) ~ ?",
                            rewardIds,
                            inAnyCase(text)));
        }
        Predicate<UUID> visible = ProjectRows.covering(jdbc, scope);
        return ways.stream()
                .map(way -> way.and(Conditions.within(jdbc, scope)))
                .flatMap(way ->
                        jdbc
                                .query(
                                        SELECT + way + " limit " + limit,
                                        RESERVATION,
                                        way.values().toArray())
                                .stream())
                .distinct()
                .sorted(Comparator.comparing((Reservation each) -> each.origin().createdAt())
                        .reversed())
                .limit(limit)
                .map(each -> each.limitedTo(visible))
                .toList();
    }

    /** As a pattern, since what PostgreSQL takes for a letter's other case depends on the database's locale. */
    private static String inAnyCase(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .mapToObj(
                        c -> "[\\U%08x\\U%08x\\U%08x]".formatted(c, Character.toLowerCase(c), Character.toUpperCase(c)))
                .collect(joining());
    }

    @Override
    public List<Cancelled> cancelledIn(Caller backer, List<Reservation> reservations) {
        return CancelledItems.find(jdbc, backer, reservations);
    }
}
