package io.rewardstock.infra.postgres.rows;

import io.rewardstock.domain.query.BilledEntry;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row of the view {@code event}, which queries name {@code e}. */
public record EventRow(
        long batchId,
        int n,
        EventType type,
        Instant at,
        UUID fundingId,
        UUID userId,
        int revision,
        List<ReservedItem> items,
        long totalAmount,
        @Nullable String actor,
        Note note,
        Status status,
        @Nullable String reference) {
    /** A query adds {@code items} itself, since it may not want them of every row. */
    public static final String COLUMNS = """
            e.batch_id, e.n, e.type, e.at, e.funding_id, e.user_id, e.revision, e.actor, e.reason, e.redemption_id, e.from_user_id,
            e.other_funding_id, e.status, e.reference""";

    /** SQL for the last positions of the next {@code :count} batches of {@code :projects}, beyond {@code :after}. */
    public static final String BATCHES_OF_PROJECTS = """
            select distinct last_position from unnest(cast(:projects as uuid[])) project,
                 lateral (select last_position from project_batch where project_id = project and last_position > :after order by last_position limit :count) own
            order by last_position limit :count""";

    /** SQL for the total of the event's items. */
    public static final String TOTAL =
            "(select coalesce(sum((item ->> 'itemAmount')::bigint), 0) from json_array_elements(e.items) item)";

    /** SQL for the rewards that the event of this alias names. */
    public static String rewardIds(String event) {
        return "array(select (item ->> 'rewardId')::uuid from json_array_elements(" + event + ".items) item)";
    }

    public static EventRow read(ResultSet row) throws SQLException {
        List<ReservedItem> items = StoredJson.read(row.getString("items"), ReservedItem[].class);
        return read(row, items, ReservedItem.total(items));
    }

    public static EventRow read(ResultSet row, List<ReservedItem> items, long totalAmount) throws SQLException {
        return new EventRow(
                row.getLong("batch_id"),
                row.getInt("n"),
                EventType.valueOf(row.getString("type")),
                Sql.instant(row, "at"),
                Sql.id(row, "funding_id"),
                Sql.id(row, "user_id"),
                row.getInt("revision"),
                items,
                totalAmount,
                row.getString("actor"),
                note(row),
                Status.valueOf(row.getString("status")),
                row.getString("reference"));
    }

    public static Note note(ResultSet row) throws SQLException {
        return new Note(
                row.getString("reason"),
                Sql.idOrNull(row, "redemption_id"),
                Sql.idOrNull(row, "from_user_id"),
                Sql.idOrNull(row, "other_funding_id"));
    }

    public EventFeed.Event with(List<BilledEntry> billing) {
        return new EventFeed.Event(
                type, at, fundingId, userId, revision, items, totalAmount, actor, note, status, reference, billing);
    }
}
