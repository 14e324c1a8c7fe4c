package io.rewardstock.infra.postgres.upgrade;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.billing.UnitReplay;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Payment;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.StoredJson;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** Stores what {@link UnitReplay} makes of gifts, and of items whose units have several prices. */
final class UnitUpgrade {
    /** Each reservation is taken at its last step. One that was only confirmed or has only expired has nothing to tie. */
    private static final String RESERVATIONS = """
            select r.* from event_row e, lateral (
                select funding_id, created_at, status, items, payments from reservation
                where funding_id = e.funding_id and revision = e.revision and status in ('PENDING', 'CONFIRMED', 'EXPIRED')
                      and (given_by is not null or strpos(items::text, '"lots"') > 0) offset 0) r
            where (batch_id, n) >= (?, ?) and (batch_id, n) <= (?, ?) and not (revision = 2 and type in ('CONFIRMED', 'EXPIRED'))""";

    private static final String PAYERS = """
            select distinct project_id, payer_funding_id, payer_user_id from event_row e join billing_entry using (batch_id, n)
            where (reservation_created_at, e.funding_id) = (?, ?)""";

    private record Stored(UUID fundingId, OffsetDateTime createdAt, List<ReservedItem> items, List<Payment> payments) {}

    private final JdbcTemplate jdbc;

    UnitUpgrade(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** @param steps the first and the last, each as its batch and its place in that */
    void store(Object... steps) {
        Map<UUID, UUID> projects = new HashMap<>();
        for (Stored stored : jdbc.query(
                RESERVATIONS,
                (row, n) -> new Stored(
                        Sql.id(row, "funding_id"),
                        row.getObject("created_at", OffsetDateTime.class),
                        StoredJson.read(row.getString("items"), ReservedItem[].class),
                        StoredJson.read(row.getString("payments"), Payment[].class)),
                steps)) {
            UnitReplay replay = new UnitReplay();
            jdbc.query(
                    "select type, items from event where (reservation_created_at, funding_id) = (?, ?) order by revision",
                    (RowCallbackHandler) row -> replay.next(
                            EventType.valueOf(row.getString(1)),
                            StoredJson.read(row.getString(2), ReservedItem[].class)),
                    stored.createdAt(),
                    stored.fundingId());
            List<ReservedItem> items = replay.assign(
                    stored.items(),
                    stored.payments(),
                    rewardId -> projects.computeIfAbsent(
                            rewardId,
                            id -> requireNonNull(jdbc.queryForObject(
                                    "select project_id from reward where id = ?", UUID.class, id))));
            // Its first event reads first_items, or else items.
            jdbc.update(
                    "update reservation set first_items = coalesce(first_items, items), items = ?::json, payments = ?::json where funding_id = ?",
                    StoredJson.write(items),
                    StoredJson.writeUnlessEmpty(withPastPayers(stored)),
                    stored.fundingId());
        }
    }

    /** Release 1.3 dropped a payment once it was refunded. Its payer can still be named in a settled step. */
    private List<Payment> withPastPayers(Stored stored) {
        List<Payment> payments = new ArrayList<>(stored.payments());
        if (!payments.isEmpty() || ReservedItem.total(stored.items()) == 0) {
            jdbc
                    .query(
                            PAYERS,
                            (row, n) -> new Payment(
                                    Sql.id(row, "project_id"),
                                    Sql.id(row, "payer_funding_id"),
                                    Sql.id(row, "payer_user_id"),
                                    0),
                            stored.createdAt(),
                            stored.fundingId())
                    .stream()
                    .filter(past -> stored.payments().stream()
                            .noneMatch(payment -> payment.withAmount(0).equals(past)))
                    .forEach(payments::add);
        }
        return payments;
    }
}
