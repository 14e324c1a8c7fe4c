package io.rewardstock.infra.postgres.billing;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.query.BilledEntry;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.infra.postgres.rows.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Reads the table {@code billing_entry} as {@code e}, with its project as {@code p}. */
public final class EntryRow {
    public static final String WITHOUT_NOTES = """
            e.project_id, amount, cause, cancelled_reward_id, payer_funding_id, payer_user_id, settled, p.currency, e.at,
            funding_id, revision, index, reference""";

    public static final String COLUMNS = WITHOUT_NOTES + ", actor, reason";

    private EntryRow() {}

    public static BilledEntry read(ResultSet row, String defaultCurrency) throws SQLException {
        return new BilledEntry(
                new BillingEntry(
                        Sql.id(row, "project_id"),
                        row.getLong("amount"),
                        BillingEntry.Cause.valueOf(row.getString("cause")),
                        Sql.idOrNull(row, "cancelled_reward_id"),
                        Sql.id(row, "payer_funding_id"),
                        Sql.id(row, "payer_user_id"),
                        row.getObject("settled", Boolean.class),
                        Sql.instant(row, "at")),
                requireNonNullElse(row.getString("currency"), defaultCurrency),
                Sql.id(row, "funding_id"),
                row.getInt("revision"),
                row.getInt("index"),
                row.getString("reference"),
                row.getString("actor"),
                row.getString("reason"));
    }
}
