package io.rewardstock.api.report;

import io.rewardstock.domain.project.Currencies;
import io.rewardstock.domain.query.BillingFilter;
import io.rewardstock.domain.query.BillingQueries;
import io.rewardstock.domain.reservation.BillingEntry;
import jakarta.servlet.http.HttpServletRequest;
import java.math.BigDecimal;
import java.time.ZoneId;
import org.springframework.stereotype.Component;

/** Programs get amounts in the currency's smallest unit, and people as they would write them. */
@Component
public class BillingExport {
    private final BillingQueries billing;
    private final CsvSender files;

    BillingExport(BillingQueries billing, CsvSender files) {
        this.billing = billing;
        this.files = files;
    }

    public void entries(BillingFilter filter, boolean forPeople, ExportParameters format, HttpServletRequest request) {
        ZoneId zone = format.zone();
        files.send(filter.scope(), "billing.csv", request, out -> {
            CsvWriter csv = new CsvWriter(
                    out,
                    "at,amount,currency,cause,projectId,cancelledRewardId,fundingId,revision,reference,payerFundingId,payerUserId,actor,reason,id,settled",
                    zone);
            billing.export(filter, billed -> {
                BillingEntry entry = billed.entry();
                csv.write(
                        entry.at(),
                        BigDecimal.valueOf(entry.amount(), forPeople ? Currencies.digits(billed.currency()) : 0),
                        billed.currency(),
                        entry.cause(),
                        entry.projectId(),
                        entry.cancelledRewardId(),
                        billed.fundingId(),
                        billed.revision(),
                        billed.reference(),
                        entry.payerFundingId(),
                        entry.payerUserId(),
                        billed.actor(),
                        billed.reason(),
                        billed.id(),
                        entry.settled());
            });
            csv.finish();
        });
    }

    /** For people, with one row a payment. */
    public void refunds(BillingFilter filter, HttpServletRequest request) {
        files.send(filter.scope(), "refunds.csv", request, out -> {
            CsvWriter csv = new CsvWriter(out, "payerFundingId,payerUserId,reference,amount,currency", null);
            billing.refunds(
                    filter,
                    refund -> csv.write(
                            refund.payerFundingId(),
                            refund.payerUserId(),
                            refund.reference(),
                            new BigDecimal(refund.amount(), Currencies.digits(refund.currency())),
                            refund.currency()));
            csv.finish();
        });
    }
}
