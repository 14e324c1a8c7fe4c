package io.rewardstock.api.report;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.reservation.FilterParameters;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.query.Reports;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.infra.settings.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal")
@Tag(name = "Reading reservations")
class ReportController {
    private final Reports reports;

    private final ReadExecutor bulkhead;
    private final ReadExecutor auditBulkhead;
    private final SummaryExport summaries;
    private final ReservationExport export;

    ReportController(
            Reports reports,
            @Qualifier("reportBulkhead") ReadExecutor bulkhead,
            @Qualifier("auditBulkhead") ReadExecutor auditBulkhead,
            SummaryExport summaries,
            ReservationExport export) {
        this.auditBulkhead = auditBulkhead;
        this.export = export;
        this.bulkhead = bulkhead;
        this.summaries = summaries;
        this.reports = reports;
    }

    @Operation(
            summary = "Recompute every counter and seat from the reservations",
            description = "At most 1,000 discrepancies are listed.")
    @RequiresScope(Scope.READ)
    @GetMapping("/audit")
    Reply<Reports.Audit> audit(
            @RequestAttribute ProjectScope scope, @RequestParam(required = false) @Nullable UUID projectId) {
        return Reply.ok(auditBulkhead.fetch(scope, () -> reports.audit(scope.narrowedTo(projectId))));
    }

    @Operation(summary = "Export one row an item")
    @CsvResponse
    @RequiresScope(Scope.READ)
    @GetMapping("/reservations.csv")
    void export(
            @RequestAttribute ProjectScope scope,
            @ParameterObject FilterParameters parameters,
            @ParameterObject ExportParameters format,
            HttpServletRequest request) {
        export.forPrograms(parameters.toFilter(scope), format, request);
    }

    @Tag(name = "Projects")
    @Operation(summary = "Sum up what was pledged and what to ship", description = "From one snapshot.")
    @Refuses(Code.PROJECT_NOT_FOUND)
    @RequiresScope(Scope.READ)
    @GetMapping("/projects/{projectId}/summary")
    Reply<Reports.Summary> readSummary(@RequestAttribute ProjectScope scope, @PathVariable UUID projectId) {
        return Reply.ok(bulkhead.submit(scope, () -> reports.summary(scope, projectId)))
                .large();
    }

    @Tag(name = "Projects")
    @Operation(summary = "Export a summary's lines")
    @Refuses(Code.PROJECT_NOT_FOUND)
    @CsvResponse
    @RequiresScope(Scope.READ)
    @GetMapping("/projects/{projectId}/summary.csv")
    Reply<String> exportSummary(
            @RequestAttribute ProjectScope scope,
            @PathVariable UUID projectId,
            @ParameterObject ExportParameters format) {
        return summaries.reply(scope, projectId, false, format);
    }
}
