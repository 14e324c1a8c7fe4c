package io.rewardstock.infra.postgres.write;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.port.StockRepository;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.infra.postgres.rows.ReservationRow;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.StoredJson;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.util.ObjectUtils;

final class ReservationTable {
    private static final String STATE_COLUMNS = """
            status, revision, hold_began_at, hold_seconds, expires_at, confirmed_at, refusal_code, refusal_detail,
            room_reward_id, pledge, queued_items, redemptions, given_by, givers, payments, cancelled_with, added_to, reward_ids, items""";
    private static final String STATE_ARRAYS = """
            ?::text[], ?::integer[], ?::timestamptz[], ?::integer[], ?::timestamptz[], ?::timestamptz[], ?::text[], ?::text[],
            ?::uuid[], ?::text[], ?::text[], ?::text[], ?::uuid[], ?::text[], ?::text[], ?::text[], ?::uuid[], ?::text[], ?::text[]""";
    private static final String STATE_VALUES = """
            s.status, s.revision, s.hold_began_at, s.hold_seconds, s.expires_at, s.confirmed_at, s.refusal_code, s.refusal_detail,
            s.room_reward_id, s.pledge, s.queued_items::json, s.redemptions::json, s.given_by, s.givers::uuid[], s.payments::json,
            s.cancelled_with::uuid[], s.added_to""";

    private static final String INSERT = """
            insert into reservation (first_batch_id, first_n, first_actor, funding_id, user_id, page_project_id, fingerprint, created_at, reference, %1$s)
            select case when first_n is not null then %4$s end, first_n, first_actor, funding_id, user_id, page_project_id,
                   fingerprint, created_at, reference, %2$s, s.reward_ids::uuid[], s.items::json
            from unnest(?::integer[], ?::text[], ?::uuid[], ?::uuid[], ?::uuid[], ?::uuid[], ?::timestamptz[], ?::text[], %3$s)
                 s (first_n, first_actor, funding_id, user_id, page_project_id, fingerprint, created_at, reference, %1$s)""".formatted(STATE_COLUMNS, STATE_VALUES, STATE_ARRAYS, EventTable.BATCH_ID);

    /**
     * An owner and items that stay are not sent again. An erasure raises no revision, and is noticed through the rewards. Where there are
     * none, the people are compared.
     */
    private static final String UPDATE = Pipeline.counted("""
            update reservation r set (%1$s) = (%2$s, coalesce(s.reward_ids::uuid[], r.reward_ids), coalesce(s.items::json, r.items)),
                first_items = coalesce(r.first_items, case when s.items is not null then r.items end),
                user_id = coalesce(s.user_id, r.user_id),
                first_user_id = coalesce(r.first_user_id, case when s.user_id is not null then r.user_id end)
            from unnest(?::uuid[], ?::integer[], ?::text[], ?::uuid[], %3$s) s (funding_id, read_revision, read_people, user_id, %1$s)
            where r.funding_id = s.funding_id and r.revision = s.read_revision
              and (s.read_people is null or r.givers || r.user_id = s.read_people::uuid[]) returning 1""".formatted(STATE_COLUMNS, STATE_VALUES, STATE_ARRAYS));

    /** The subquery hides the array's length. Seeing a short one, PostgreSQL would plan the statement anew each time. */
    private static final String BY_IDS = " from reservation where funding_id = any((select ?::uuid[])::uuid[])";

    /** Only a long row is worth opening. Its work is its seats, and a unit for every hundred bytes that must be read and written again. */
    private static final String OUTLINES = """
            select funding_id, reward_ids,
                   case when pg_column_size(items) + coalesce(pg_column_size(redemptions), 0) > 300 then
                       (select sum(json_array_length(item -> 'seats')) from json_array_elements(items) item)
                       + octet_length(concat(items, redemptions)) / 100 end as work""" + BY_IDS;

    private final JdbcTemplate jdbc;

    ReservationTable(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    Map<UUID, StockRepository.ReservationOutline> outlines(Collection<UUID> fundingIds) {
        Map<UUID, StockRepository.ReservationOutline> found = new HashMap<>();
        jdbc.query(
                OUTLINES,
                row -> {
                    found.put(
                            Sql.id(row, "funding_id"),
                            new StockRepository.ReservationOutline(
                                    Set.of((UUID[]) row.getArray("reward_ids").getArray()), row.getInt("work")));
                },
                Sql.ids(fundingIds));
        return found;
    }

    Supplier<Map<UUID, Reservation>> find(Collection<UUID> fundingIds) {
        Map<UUID, Reservation> found = new HashMap<>();
        return Pipeline.next(jdbc)
                .ask(
                        "select " + ReservationRow.COLUMNS + BY_IDS,
                        found,
                        row -> found.put(Sql.id(row, "funding_id"), ReservationRow.read(row)),
                        Sql.ids(fundingIds));
    }

    Supplier<List<Reservation>> pageHolds(Collection<UUID> userIds) {
        List<Reservation> found = new ArrayList<>();
        return Pipeline.next(jdbc)
                .ask(
                        "select " + ReservationRow.COLUMNS
                                + " from unnest(?::uuid[]) backer, lateral (select * from reservation"
                                + " where user_id = backer and status = 'PENDING' and page_project_id is not null offset 0) r",
                        found,
                        row -> found.add(ReservationRow.read(row)),
                        Sql.ids(userIds));
    }

    /** Makes sure that these are still at the revisions that were read, where 0 means that there was none. */
    void check(Map<UUID, Integer> revisions) {
        if (!revisions.isEmpty()) {
            Pipeline.next(jdbc)
                    .failIfAny(
                            """
        select from unnest(?::uuid[], ?::integer[]) s (funding_id, revision)
        where s.revision <> coalesce((select revision from reservation where funding_id = s.funding_id), 0)""", Sql.ids(revisions.keySet()), Sql.integers(revisions.values(), revision -> revision));
        }
    }

    void write(Collection<Transition> net, EventTable.Batch events) {
        List<Transition> created = new ArrayList<>();
        List<Transition> changed = new ArrayList<>();
        net.forEach(step -> (step.before() == null ? created : changed).add(step));
        if (!created.isEmpty()) {
            Pipeline.next(jdbc)
                    .add(
                            INSERT,
                            withState(
                                    created,
                                    Sql.integers(
                                            created,
                                            step -> events.places()
                                                    .get(step.after().fundingId())),
                                    Sql.column(
                                            created,
                                            step -> events.firstActor(
                                                    step.after().fundingId())),
                                    Sql.ids(created, step -> step.after().fundingId()),
                                    Sql.ids(created, step -> step.after().userId()),
                                    Sql.ids(
                                            created,
                                            step -> step.after()
                                                    .origin()
                                                    .owner()
                                                    .pageProjectId()),
                                    Sql.ids(
                                            created,
                                            step -> step.after().origin().fingerprint()),
                                    Sql.times(
                                            created,
                                            step -> step.after().origin().createdAt()),
                                    Sql.column(
                                            created,
                                            step -> step.after().origin().reference())));
        }
        if (!changed.isEmpty()) {
            Object[] columns = withState(
                    changed,
                    Sql.ids(changed, step -> step.after().fundingId()),
                    Sql.integers(changed, step -> requireNonNull(step.before()).revision()),
                    Sql.column(changed, step -> peopleIfNoItems(requireNonNull(step.before()))),
                    Sql.ids(
                            changed,
                            step -> requireNonNull(step.before())
                                            .userId()
                                            .equals(step.after().userId())
                                    ? null
                                    : step.after().userId()));
            Pipeline.next(jdbc).add(UPDATE, ObjectUtils.addObjectToArray(columns, changed.size()));
        }
    }

    private static Object[] withState(List<Transition> steps, Object... leading) {
        List<Reservation> rows = steps.stream().map(Transition::after).toList();
        Stream<Object> state = Stream.of(
                Sql.column(rows, Reservation::status),
                Sql.integers(rows, Reservation::revision),
                Sql.times(rows, r -> r.hold() == null ? null : r.hold().beganAt()),
                Sql.integers(rows, r -> r.hold() == null ? null : r.hold().seconds()),
                Sql.times(rows, r -> r.hold() == null ? null : r.hold().expiresAt()),
                Sql.times(rows, Reservation::confirmedAt),
                Sql.column(rows, r -> r.refusal() == null ? null : r.refusal().code()),
                Sql.column(rows, r -> r.refusal() == null ? null : r.refusal().detail()),
                Sql.ids(rows, Reservation::roomRewardId),
                Sql.column(rows, Reservation::pledge),
                Sql.column(rows, r -> StoredJson.writeUnlessEmpty(r.queuedItems())),
                Sql.column(
                        rows, r -> StoredJson.writeUnlessEmpty(r.redemptions().all())),
                Sql.ids(rows, r -> r.origin().givenBy()),
                Sql.column(rows, r -> idsUnlessEmpty(r.origin().givers())),
                Sql.column(rows, r -> StoredJson.writeUnlessEmpty(r.payments())),
                Sql.column(rows, r -> idsUnlessEmpty(r.cancelledMainRewardIds())),
                Sql.ids(rows, Reservation::addedTo),
                Sql.column(
                        steps,
                        step -> keepsItems(step)
                                ? null
                                : Sql.literal(step.after().rewardIds())),
                Sql.column(
                        steps,
                        step -> keepsItems(step)
                                ? null
                                : StoredJson.write(step.after().items())));
        return Stream.concat(Stream.of(leading), state).toArray();
    }

    private static @Nullable String peopleIfNoItems(Reservation read) {
        return read.items().isEmpty()
                ? Sql.literal(Stream.concat(read.origin().givers().stream(), Stream.of(read.userId()))
                        .toList())
                : null;
    }

    private static @Nullable String idsUnlessEmpty(Collection<UUID> ids) {
        return ids.isEmpty() ? null : Sql.literal(ids);
    }

    private static boolean keepsItems(Transition step) {
        Reservation before = step.before();
        return before != null && before.items().equals(step.after().items());
    }
}
