package io.rewardstock.api.report;

import io.rewardstock.api.http.CompressedBody;
import io.rewardstock.api.http.Reply;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.ProjectQueries;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.query.Reports;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.UUID;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;

/** What to ship. As in {@link ReservationExport}, people get amounts as they would write them. */
@Component
public class SummaryExport {
    private static final String HEADER =
            "rewardId,rewardName,optionId,optionName,held,sold,heldAmount,soldAmount,category,redeemed,currency";

    private final Reports reports;
    private final ProjectQueries projects;
    private final ReadExecutor bulkhead;

    SummaryExport(Reports reports, ProjectQueries projects, @Qualifier("reportBulkhead") ReadExecutor bulkhead) {
        this.reports = reports;
        this.projects = projects;
        this.bulkhead = bulkhead;
    }

    /** It is small enough to be made in memory, so a slow reader holds no thread. */
    public Reply<String> reply(ProjectScope scope, UUID projectId, boolean forPeople, ExportParameters format) {
        ZoneId zone = format.zone();
        return Reply.compressed(bulkhead.submit(
                scope,
                () -> reports.summary(scope, projectId)
                        .map(summary -> CompressedBody.csv(
                                "summary.csv",
                                out -> write(
                                        summary,
                                        projects.heading(projectId),
                                        forPeople,
                                        new CsvWriter(out, HEADER, zone))))));
    }

    private static void write(Reports.Summary summary, ProjectQueries.Heading project, boolean forPeople, CsvWriter csv)
            throws IOException {
        int digits = forPeople ? project.currencyDigits() : 0;
        for (Reports.SummaryLine line : summary.lines()) {
            csv.write(
                    line.rewardId(),
                    line.rewardName(),
                    line.optionId(),
                    line.optionName(),
                    line.held(),
                    line.sold(),
                    new BigDecimal(line.heldAmount(), digits),
                    new BigDecimal(line.soldAmount(), digits),
                    line.category(),
                    line.redeemed(),
                    project.currency());
        }
        csv.finish();
    }
}
