package io.rewardstock.infra.postgres.rows;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Payment;
import io.rewardstock.domain.reservation.Pledge;
import io.rewardstock.domain.reservation.Redemption;
import io.rewardstock.domain.reservation.Redemptions;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;

public final class ReservationRow {

    public static final String COLUMNS = """
            funding_id, user_id, page_project_id, fingerprint, created_at, status, revision, items, hold_began_at,
            hold_seconds, expires_at, confirmed_at, refusal_code, refusal_detail, room_reward_id, queued_items, pledge, redemptions, given_by, givers, payments, reference, added_to
            """;

    /** SQL for whether the reservation {@code r} has items, and all are of the projects that one value names. */
    public static final String WITHIN_PROJECTS =
            "(select coalesce(bool_and(project_id = any(?::uuid[])), false) from reward where id = any(r.reward_ids))";

    /** SQL for whether the reservation {@code r} is not one that goes with a deleted project. */
    public static final String NOT_DELETED = "not r.reward_ids && array(select id from reward where project_deleted)";

    private ReservationRow() {}

    public static Reservation read(ResultSet row) throws SQLException {
        Instant holdBeganAt = Sql.instantOrNull(row, "hold_began_at");
        String pledge = row.getString("pledge");
        String refusalCode = row.getString("refusal_code");
        return new Reservation(
                new Reservation.Origin(
                        Sql.id(row, "funding_id"),
                        owner(row),
                        Sql.idOrNull(row, "fingerprint"),
                        Sql.instant(row, "created_at"),
                        Sql.idOrNull(row, "given_by"),
                        Sql.idList(row, "givers"),
                        row.getString("reference")),
                Status.valueOf(row.getString("status")),
                row.getInt("revision"),
                StoredJson.read(row.getString("items"), ReservedItem[].class),
                holdBeganAt == null
                        ? null
                        : new Hold(holdBeganAt, row.getInt("hold_seconds"), Sql.instantOrNull(row, "expires_at")),
                Sql.instantOrNull(row, "confirmed_at"),
                refusalCode == null ? null : Code.valueOf(refusalCode).because(row.getString("refusal_detail")),
                Sql.idOrNull(row, "room_reward_id"),
                StoredJson.read(row.getString("queued_items"), Item[].class),
                pledge == null ? null : Pledge.valueOf(pledge),
                new Redemptions(StoredJson.read(row.getString("redemptions"), Redemption[].class)),
                StoredJson.read(row.getString("payments"), Payment[].class),
                Sql.idOrNull(row, "added_to"),
                false);
    }

    public static Caller owner(ResultSet row) throws SQLException {
        return new Caller(Sql.id(row, "user_id"), Sql.idOrNull(row, "page_project_id"));
    }
}
