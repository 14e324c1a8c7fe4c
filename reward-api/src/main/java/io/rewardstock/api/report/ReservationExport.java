package io.rewardstock.api.report;

import io.rewardstock.domain.project.Currencies;
import io.rewardstock.domain.query.Reports;
import io.rewardstock.domain.query.ReservationFilter;
import io.rewardstock.domain.reservation.ReservedItem;
import jakarta.servlet.http.HttpServletRequest;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** One row an item. Programs get amounts in the currency's smallest unit, and people as they would write them. */
@Component
public class ReservationExport {
    private final Reports reports;
    private final CsvSender files;

    ReservationExport(Reports reports, CsvSender files) {
        this.reports = reports;
        this.files = files;
    }

    void forPrograms(ReservationFilter filter, ExportParameters format, HttpServletRequest request) {
        send(filter, format.zone(), request, "itemAmount", row -> row.item().itemAmount());
    }

    public void forPeople(ReservationFilter filter, ExportParameters format, HttpServletRequest request) {
        send(
                filter,
                format.zone(),
                request,
                "amount",
                row -> BigDecimal.valueOf(row.item().itemAmount(), Currencies.digits(row.currency())));
    }

    private void send(
            ReservationFilter filter,
            @Nullable ZoneId zone,
            HttpServletRequest request,
            String amountHeader,
            Function<Reports.ExportRow, Number> amount) {
        files.send(filter.scope(), "reservations.csv", request, out -> {
            CsvWriter csv = new CsvWriter(
                    out,
                    "fundingId,userId,status,reservationId,rewardId,rewardName,optionId,optionName,seats,quantity,"
                            + amountHeader
                            + ",confirmedAt,projectId,currency,redeemed,category,left,redeemedSeats,lastRedeemedAt,reference",
                    zone);
            reports.export(filter, row -> {
                ReservedItem item = row.item();
                csv.write(
                        row.fundingId(),
                        row.userId(),
                        row.status(),
                        item.reservationId(),
                        item.rewardId(),
                        row.rewardName(),
                        item.optionId(),
                        row.optionName(),
                        String.join(", ", item.seats()),
                        item.quantity(),
                        amount.apply(row),
                        row.confirmedAt(),
                        row.projectId(),
                        row.currency(),
                        item.redeemed(),
                        row.category(),
                        row.left(),
                        String.join(", ", item.redeemedSeats()),
                        row.lastRedeemedAt(),
                        row.reference());
            });
            csv.finish();
        });
    }
}
