package io.rewardstock.infra.postgres.write;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.seat.SeatChange;
import io.rewardstock.infra.postgres.rows.EventRow;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.StoredJson;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Stores billing entries, and events without repeating what their reservation's row already has. The view {@code event} puts them back together. */
final class EventTable {
    /** SQL for the id of the batch that {@link #append} has inserted. {@code lastval()} would be that of any trigger's sequence. */
    static final String BATCH_ID = "(select currval(pg_get_serial_sequence('event_batch', 'id')))";
    /** Any other type says what the status is. */
    private static final Set<EventType> WITH_STATUS =
            EnumSet.of(EventType.CHANGED, EventType.RESTORED, EventType.TRANSFERRED, EventType.IMPORTED);

    private static final String INSERT_ENTRIES = """
            insert into billing_entry (batch_id, k, n, index, project_id, amount, cause, cancelled_reward_id, payer_funding_id, payer_user_id,
                                       settled, at, funding_id, revision, reference, actor, reason)
            select %s, index + 1, *
            from unnest(?::integer[], ?::integer[], ?::uuid[], ?::bigint[], ?::text[], ?::uuid[], ?::uuid[], ?::uuid[],
                        ?::boolean[], ?::timestamptz[], ?::uuid[], ?::integer[], ?::text[], ?::text[], ?::text[]) entry (n, index)""".formatted(BATCH_ID);

    /** An event, and its place in its batch from 1. */
    private record Numbered(int n, Transition step, boolean hasFirstItems) {}

    /** A billing entry, and its place in its step from 0. */
    private record Billed(int n, int index, Transition step, BillingEntry entry) {}

    /**
     * One transaction's events.
     *
     * @param firsts those that need no row, by funding
     */
    record Batch(Map<UUID, Transition> firsts, Map<UUID, Integer> places) {
        /** Null for the usual one, which the view knows. */
        @Nullable
        String firstActor(UUID fundingId) {
            Transition first = firsts.get(fundingId);
            return first == null
                            || first.actor()
                                    .equals(first.after().origin().owner().isPage() ? Actor.BACKER : Actor.SERVICE)
                    ? null
                    : first.actor().name();
        }
    }

    private final JdbcTemplate jdbc;

    EventTable(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    Map<UUID, Long> confirmedAmounts(Collection<UUID> fundingIds) {
        Map<UUID, Long> found = new HashMap<>();
        jdbc.query(
                """
                select r.funding_id, %s as amount from reservation r, lateral (
                    select coalesce(items, r.first_items, r.items) as items from event_row
                    where (reservation_created_at, funding_id) = (r.created_at, r.funding_id)
                          and (type = 'CONFIRMED' or type = 'IMPORTED' and status = 'CONFIRMED') limit 1) e
                where r.funding_id = any(?::uuid[])""".formatted(EventRow.TOTAL),
                row -> {
                    found.put(Sql.id(row, "funding_id"), row.getLong("amount"));
                },
                Sql.ids(fundingIds));
        return found;
    }

    Map<UUID, String> restoredBy(Collection<UUID> fundingIds) {
        return Sql.map(
                jdbc,
                """
            select r.funding_id, e.actor, e.reason
            from reservation r, lateral (
                select actor, reason from event_row
                where (reservation_created_at, funding_id, type) = (r.created_at, r.funding_id, 'RESTORED') limit 1) e
            where r.funding_id = any(?::uuid[]) and e.actor is not null""",
                (row, n) -> Map.entry(
                        Sql.id(row, "funding_id"), Actor.describe(row.getString("actor"), row.getString("reason"))),
                Sql.ids(fundingIds));
    }

    /** The batch's id is drawn after the reservations were read, so it is above those of their earlier events.  */
    Batch append(List<Transition> steps, Map<UUID, Transition> net, Set<UUID> projectIds) {
        Map<UUID, Transition> firsts = new HashMap<>();
        Map<UUID, Integer> places = new HashMap<>();

        List<Numbered> rows = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            Transition step = steps.get(i);
            Transition whole = requireNonNull(net.get(step.after().fundingId()));
            boolean hasFirstItems = step.after().items().equals(firstItems(whole));

            if (hasFirstItems
                    && step.before() == null
                    && step.type() == EventType.RESERVED
                    && step.note().reason() == null
                    && whole.after().origin().givenBy() == null
                    && SeatChange.of(step).isEmpty()) {
                firsts.put(step.after().fundingId(), step);
                places.put(step.after().fundingId(), i + 1);
            } else {
                rows.add(new Numbered(i + 1, step, hasFirstItems));
            }
        }
        Pipeline.next(jdbc)
                .add(
                        "insert into event_batch (size, at, project_ids) values (?, ?, ?::uuid[])",
                        steps.size(),
                        Sql.time(steps.get(0).at()),
                        Sql.ids(projectIds));
        if (!rows.isEmpty()) {
            insert(rows);
            insertEntries(rows);
        }
        return new Batch(firsts, places);
    }

    private void insert(List<Numbered> rows) {
        Pipeline.next(jdbc)
                .add(
                        """
                insert into event_row (batch_id, n, type, at, funding_id, reservation_created_at, user_id, revision, items, seat_changes,
                                       actor, reason, redemption_id, from_user_id, other_funding_id, status, expires_at)
                select %s, * from unnest(?::integer[], ?::text[], ?::timestamptz[], ?::uuid[], ?::timestamptz[], ?::uuid[],
                    ?::integer[], ?::json[], ?::json[], ?::text[], ?::text[], ?::uuid[], ?::uuid[], ?::uuid[], ?::text[], ?::timestamptz[])""".formatted(BATCH_ID),
                        Sql.integers(rows, Numbered::n),
                        Sql.column(rows, row -> row.step().type()),
                        Sql.times(rows, row -> row.step().at()),
                        Sql.ids(rows, row -> row.step().after().fundingId()),
                        Sql.times(rows, row -> row.step().after().origin().createdAt()),
                        Sql.ids(rows, row -> row.step().after().userId()),
                        Sql.integers(rows, row -> row.step().after().revision()),
                        Sql.column(
                                rows,
                                row -> row.hasFirstItems()
                                        ? null
                                        : StoredJson.write(row.step().after().items())),
                        Sql.column(rows, row -> seatChanges(row.step())),
                        Sql.column(rows, row -> row.step().actor().name()),
                        Sql.column(rows, row -> row.step().note().reason()),
                        Sql.ids(rows, row -> row.step().note().redemptionId()),
                        Sql.ids(rows, row -> row.step().note().fromUserId()),
                        Sql.ids(rows, row -> row.step().note().otherFundingId()),
                        Sql.column(
                                rows,
                                row -> WITH_STATUS.contains(row.step().type())
                                        ? row.step().after().status()
                                        : null),
                        Sql.times(
                                rows,
                                row -> row.step().type() == EventType.EXTENDED
                                        ? row.step().after().expiresAt()
                                        : null));
    }

    private void insertEntries(List<Numbered> steps) {
        List<Billed> rows = new ArrayList<>();
        for (Numbered each : steps) {
            List<BillingEntry> entries = each.step().billing();
            for (int index = 0; index < entries.size(); index++) {
                rows.add(new Billed(each.n(), index, each.step(), entries.get(index)));
            }
        }
        if (rows.isEmpty()) {
            return;
        }
        Pipeline.next(jdbc)
                .add(
                        INSERT_ENTRIES,
                        Sql.integers(rows, Billed::n),
                        Sql.integers(rows, Billed::index),
                        Sql.ids(rows, row -> row.entry().projectId()),
                        Sql.longs(rows, row -> row.entry().amount()),
                        Sql.column(rows, row -> row.entry().cause()),
                        Sql.ids(rows, row -> row.entry().cancelledRewardId()),
                        Sql.ids(rows, row -> row.entry().payerFundingId()),
                        Sql.ids(rows, row -> row.entry().payerUserId()),
                        Sql.column(rows, row -> row.entry().settled()),
                        Sql.times(rows, row -> row.entry().at()),
                        Sql.ids(rows, row -> row.step().after().fundingId()),
                        Sql.integers(rows, row -> row.step().after().revision()),
                        Sql.column(rows, row -> row.step().after().origin().reference()),
                        Sql.column(rows, row -> row.step().actor().name()),
                        Sql.column(rows, row -> row.step().note().reason()));
    }

    /** The items that the reservation's row is, or was, first stored with. Null once they may have changed. */
    private static @Nullable List<ReservedItem> firstItems(Transition net) {
        Reservation stored = net.before();
        if (stored == null) {
            return net.after().items();
        }
        return stored.revision() == 1 ? stored.items() : null;
    }

    /** To a map of the hall, a seat that changes hands stays sold, and one that joins an order is never free in between. */
    private static @Nullable String seatChanges(Transition step) {
        return step.type() == EventType.TRANSFERRED || step.after().addedTo() != null
                ? null
                : StoredJson.writeUnlessEmpty(SeatChange.of(step).stream()
                        .map(change ->
                                new StoredJson.StoredSeatChange(change.rewardId(), change.seat(), change.status()))
                        .toList());
    }
}
