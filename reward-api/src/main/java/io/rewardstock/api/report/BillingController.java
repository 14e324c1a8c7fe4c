package io.rewardstock.api.report;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.input.PageSize;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.BillingQueries;
import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.infra.json.BillingEntryResponse;
import io.rewardstock.infra.settings.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal")
@Tag(name = "Billing")
class BillingController {
    record BillingTotals(List<BillingQueries.CurrencyTotals> items) {}

    private final BillingQueries billing;
    private final BillingExport export;
    private final ReadExecutor listBulkhead;
    private final ReadExecutor reportBulkhead;

    BillingController(
            BillingQueries billing,
            BillingExport export,
            @Qualifier("listBulkhead") ReadExecutor listBulkhead,
            @Qualifier("reportBulkhead") ReadExecutor reportBulkhead) {
        this.billing = billing;
        this.export = export;
        this.listBulkhead = listBulkhead;
        this.reportBulkhead = reportBulkhead;
    }

    @Operation(
            summary = "List what to charge and refund",
            description = "In the feed's order. A page may be short and still have a next one.")
    @RequiresScope(Scope.READ)
    @GetMapping("/billing")
    Reply<Page<BillingEntryResponse>> listBilling(
            @RequestAttribute ProjectScope scope,
            @ParameterObject BillingParameters filter,
            @RequestParam(required = false) @Nullable String after,
            @RequestParam(defaultValue = PageSize.DEFAULT) int limit) {
        int size = PageSize.checked(limit);
        return Reply.ok(listBulkhead.fetch(
                        scope,
                        () -> billing.list(filter.toFilter(scope), after, size).map(BillingEntryResponse::of)))
                .large();
    }

    @Operation(summary = "Export one row an entry")
    @CsvResponse
    @RequiresScope(Scope.READ)
    @GetMapping("/billing.csv")
    void exportBilling(
            @RequestAttribute ProjectScope scope,
            @ParameterObject BillingParameters filter,
            @ParameterObject ExportParameters format,
            HttpServletRequest request) {
        export.entries(filter.toFilter(scope), false, format, request);
    }

    @Operation(summary = "Add up the entries of each currency")
    @RequiresScope(Scope.READ)
    @GetMapping("/billing/totals")
    Reply<BillingTotals> readBillingTotals(
            @RequestAttribute ProjectScope scope, @ParameterObject BillingParameters filter) {
        return Reply.ok(reportBulkhead.fetch(scope, () -> new BillingTotals(billing.totals(filter.toFilter(scope)))));
    }
}
