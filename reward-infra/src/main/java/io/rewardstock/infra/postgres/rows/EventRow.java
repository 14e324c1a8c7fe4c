package io.rewardstock.infra.postgres.rows;

import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.ReservedItem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/** Reads the view {@code event}, under the alias {@code e}. */
public final class EventRow {
    /** A query adds {@code items} itself, since it may not want them of every row. */
    public static final String COLUMNS =
            "e.type, e.at, e.funding_id, e.user_id, e.revision, e.actor, e.reason, e.redemption_id, e.from_user_id, e.other_funding_id";

    /** SQL for the total of the event's items. */
    public static final String TOTAL =
            "(select coalesce(sum((item ->> 'itemAmount')::bigint), 0) from json_array_elements(e.items) item)";

    private EventRow() {}

    /** SQL for the rewards that the event of this alias names. */
    public static String rewardIds(String event) {
        return "array(select (item ->> 'rewardId')::uuid from json_array_elements(" + event + ".items) item)";
    }

    public static EventFeed.Event read(ResultSet row) throws SQLException {
        List<ReservedItem> items = StoredJson.read(row.getString("items"), ReservedItem[].class);
        return read(row, items, ReservedItem.total(items));
    }

    public static EventFeed.Event read(ResultSet row, List<ReservedItem> items, long totalAmount) throws SQLException {
        return new EventFeed.Event(
                EventType.valueOf(row.getString("type")),
                Sql.instant(row, "at"),
                Sql.id(row, "funding_id"),
                Sql.id(row, "user_id"),
                row.getInt("revision"),
                items,
                totalAmount,
                row.getString("actor"),
                new Note(
                        row.getString("reason"),
                        Sql.idOrNull(row, "redemption_id"),
                        Sql.idOrNull(row, "from_user_id"),
                        Sql.idOrNull(row, "other_funding_id")));
    }
}
