package io.rewardstock.api.console;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.report.BillingExport;
import io.rewardstock.api.report.BillingParameters;
import io.rewardstock.api.report.ExportParameters;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.BillingQueries;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.infra.settings.Scope;
import jakarta.servlet.http.HttpServletRequest;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** What only the console asks about money. These routes may change in any release. */
@RestController
@RequestMapping("/console")
class MoneyController {
    private static final int MOST_SHOWN = 200;

    private final BillingQueries billing;
    private final BillingExport export;
    private final ReadExecutor reportBulkhead;

    MoneyController(
            BillingQueries billing, BillingExport export, @Qualifier("reportBulkhead") ReadExecutor reportBulkhead) {
        this.billing = billing;
        this.export = export;
        this.reportBulkhead = reportBulkhead;
    }

    @RequiresScope(Scope.READ)
    @GetMapping("/billing.csv")
    void exportEntries(
            @RequestAttribute ProjectScope scope,
            @ParameterObject BillingParameters filter,
            @ParameterObject ExportParameters format,
            HttpServletRequest request) {
        export.entries(filter.toFilter(scope), true, format, request);
    }

    /** The first few, with the count and the sum of them all. */
    record Refunds(List<BillingQueries.Refund> items, long count, BigInteger amount) {}

    @RequiresScope(Scope.READ)
    @GetMapping("/refunds")
    Reply<Refunds> refunds(@RequestAttribute ProjectScope scope, @ParameterObject BillingParameters filter) {
        return Reply.ok(reportBulkhead.fetch(scope, () -> {
            List<BillingQueries.Refund> found = new ArrayList<>();
            BillingQueries.Total[] all = {BillingQueries.Total.NONE};
            billing.refunds(filter.toFilter(scope), refund -> {
                all[0] = all[0].plus(new BillingQueries.Total(1, refund.amount()));
                if (found.size() < MOST_SHOWN) {
                    found.add(refund);
                }
            });
            return new Refunds(found, all[0].reservations(), all[0].amount());
        }));
    }

    @RequiresScope(Scope.READ)
    @GetMapping("/refunds.csv")
    void exportRefunds(
            @RequestAttribute ProjectScope scope,
            @ParameterObject BillingParameters filter,
            HttpServletRequest request) {
        export.refunds(filter.toFilter(scope), request);
    }
}
