package io.rewardstock.api.console;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.report.ExportParameters;
import io.rewardstock.api.report.ReservationExport;
import io.rewardstock.api.report.SummaryExport;
import io.rewardstock.api.reservation.FilterParameters;
import io.rewardstock.api.reservation.ReservationResponse;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.project.Currencies;
import io.rewardstock.domain.query.EndingPreview;
import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.query.Reports;
import io.rewardstock.domain.query.ReservationQueries;
import io.rewardstock.domain.text.Texts;
import io.rewardstock.infra.settings.Scope;
import io.rewardstock.infra.settings.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What only the console asks. These routes may change in any release. */
@RestController
@RequestMapping("/console")
class ConsoleController {
    private static final int MOST_FOUND = 50;

    /** {@code digits} has the decimal places of every currency, and {@code currency} is the default one. */
    record ConsoleSettings(
            String currency,
            Map<String, Integer> digits,
            Set<String> currencies,
            boolean signedIn,
            boolean kafka,
            String actor,
            List<Scope> scopes,
            @Nullable Set<UUID> projectIds) {}

    private final Settings settings;
    private final boolean kafka;
    private final ReadExecutor listBulkhead;
    private final ReadExecutor reportBulkhead;
    private final Reports reports;
    private final ReservationQueries reservations;
    private final ReservationExport export;
    private final SummaryExport summaries;

    ConsoleController(
            Settings settings,
            BeanFactory beans,
            @Qualifier("listBulkhead") ReadExecutor listBulkhead,
            @Qualifier("reportBulkhead") ReadExecutor reportBulkhead,
            Reports reports,
            ReservationQueries reservations,
            ReservationExport export,
            SummaryExport summaries) {
        this.summaries = summaries;
        this.settings = settings;
        this.kafka = beans.containsBean("kafkaController");
        this.listBulkhead = listBulkhead;
        this.reportBulkhead = reportBulkhead;
        this.reports = reports;
        this.reservations = reservations;
        this.export = export;
    }

    @RequiresScope(Scope.READ)
    @GetMapping("/settings")
    ConsoleSettings settings(@RequestAttribute Set<Scope> granted, @RequestAttribute Actor actor) {
        List<Scope> scopes = Stream.of(Scope.values())
                .filter(each -> granted.stream().anyMatch(own -> own.covers(each)))
                .toList();
        return new ConsoleSettings(
                settings.pages().currency(),
                Currencies.allDigits(),
                Currencies.inUse(),
                settings.guarded(),
                kafka,
                actor.name(),
                scopes,
                actor.scope().projectIds());
    }

    @RequiresScope(Scope.READ)
    @GetMapping("/projects/{projectId}/standing")
    Reply<Reports.StatusCounts> statusCounts(@RequestAttribute ProjectScope scope, @PathVariable UUID projectId) {
        return Reply.ok(reportBulkhead.fetch(scope, () -> reports.statusCounts(scope, projectId)));
    }

    @RequiresScope(Scope.READ)
    @GetMapping("/rewards/{rewardId}/stake")
    Reply<EndingPreview> cancellationPreview(
            @RequestAttribute ProjectScope scope,
            @PathVariable UUID rewardId,
            @RequestParam(defaultValue = "false") boolean refundRedeemed) {
        return Reply.ok(
                reportBulkhead.fetch(scope, () -> reports.cancellationPreview(scope, rewardId, refundRedeemed)));
    }

    @RequiresScope(Scope.READ)
    @GetMapping("/projects/{projectId}/stake")
    Reply<EndingPreview> failurePreview(
            @RequestAttribute ProjectScope scope,
            @PathVariable UUID projectId,
            @RequestParam(defaultValue = "false") boolean refundRedeemed) {
        return Reply.ok(reportBulkhead.fetch(scope, () -> reports.failurePreview(scope, projectId, refundRedeemed)));
    }

    @RequiresScope(Scope.READ)
    @GetMapping("/projects/{projectId}/sales")
    Reply<List<Reports.Moment>> sales(
            @RequestAttribute ProjectScope scope,
            @PathVariable UUID projectId,
            @RequestParam(required = false) @Nullable UUID rewardId) {
        return Reply.ok(reportBulkhead.fetch(scope, () -> reports.sales(scope, projectId, rewardId)));
    }

    @RequiresScope(Scope.READ)
    @GetMapping("/reservations")
    Reply<Page<ReservationResponse>> find(
            @RequestAttribute ProjectScope scope,
            @RequestParam String id,
            @RequestParam(required = false) @Nullable UUID projectId) {
        Texts.requireShort("id", id);
        return Reply.ok(listBulkhead.fetch(
                        scope,
                        () -> new Page<>(reservations.search(scope, projectId, id, MOST_FOUND), null)
                                .map(ReservationResponse::of)))
                .large();
    }

    @RequiresScope(Scope.READ)
    @GetMapping("/projects/{projectId}/summary.csv")
    Reply<String> exportSummary(
            @RequestAttribute ProjectScope scope,
            @PathVariable UUID projectId,
            @ParameterObject ExportParameters format) {
        return summaries.reply(scope, projectId, true, format);
    }

    @RequiresScope(Scope.READ)
    @GetMapping("/reservations.csv")
    void export(
            @RequestAttribute ProjectScope scope,
            @ParameterObject FilterParameters parameters,
            @ParameterObject ExportParameters format,
            HttpServletRequest request) {
        export.forPeople(parameters.toFilter(scope), format, request);
    }
}
