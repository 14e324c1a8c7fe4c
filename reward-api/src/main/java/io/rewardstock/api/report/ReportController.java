package io.rewardstock.api.report;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.rewardstock.api.web.Reply;
import io.rewardstock.domain.query.Reports;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Status;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal")
@Tag(name = "Reading reservations")
class ReportController {
    private final Reports reports;

    ReportController(Reports reports) {
        this.reports = reports;
    }

    @Operation(
            summary = "Recompute every counter and seat from the reservations",
            description = "At most 1,000 discrepancies are listed.")
    @GetMapping("/audit")
    Reply<Reports.Audit> audit(@RequestParam(required = false) @Nullable UUID projectId) {
        return Reply.ok(completedFuture(Outcome.of(reports.audit(projectId))));
    }

    @Operation(summary = "Export one row an item")
    @io.swagger.v3.oas.annotations.responses.ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(mediaType = "text/csv", schema = @Schema(type = "string")))
    @GetMapping("/reservations.csv")
    void export(
            @RequestParam(required = false) @Nullable UUID projectId,
            @RequestParam(required = false) @Nullable Status status,
            HttpServletResponse response)
            throws IOException {
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"reservations.csv\"");
        // Not closed on failure: that would end the body as if it were whole.
        ExportWriter csv = new ExportWriter(response.getOutputStream());
        reports.export(projectId, status, csv::write);
        csv.finish();
    }
}
