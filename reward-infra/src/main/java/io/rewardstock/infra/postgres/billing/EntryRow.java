package io.rewardstock.infra.postgres.billing;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.query.BilledEntry;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.infra.postgres.rows.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Reads the view {@code billing_entry} as {@code e}, with its project as {@code p}. */
public final class EntryRow {
    public static final String COLUMNS = "e.*, p.currency";

    private EntryRow() {}

    public static BilledEntry read(ResultSet row, String defaultCurrency) throws SQLException {
        return new BilledEntry(
                new BillingEntry(
                        Sql.id(row, "project_id"),
                        row.getLong("amount"),
                        BillingEntry.Cause.valueOf(row.getString("cause")),
                        Sql.idOrNull(row, "cancelled_reward_id"),
                        Sql.id(row, "payer_funding_id"),
                        Sql.id(row, "payer_user_id")),
                requireNonNullElse(row.getString("currency"), defaultCurrency),
                Sql.instant(row, "at"),
                Sql.id(row, "funding_id"),
                row.getInt("revision"),
                row.getString("reference"),
                row.getString("actor"),
                row.getString("reason"));
    }
}
