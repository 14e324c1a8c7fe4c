package io.rewardstock.api.report;

import io.rewardstock.api.http.CompressedBody;
import io.rewardstock.api.http.Reply;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.ProjectQueries;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.query.Reports;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;

/** What to ship. As in {@link ReservationExport}, people get amounts as they would write them, and so their currency too. */
@Component
public class SummaryExport {
    private static final String HEADER = "rewardId,rewardName,optionId,optionName,held,sold,heldAmount,soldAmount";

    private final Reports reports;
    private final ProjectQueries projects;
    private final ReadExecutor bulkhead;

    SummaryExport(Reports reports, ProjectQueries projects, @Qualifier("reportBulkhead") ReadExecutor bulkhead) {
        this.reports = reports;
        this.projects = projects;
        this.bulkhead = bulkhead;
    }

    /** It is small enough to be made in memory, so a slow reader holds no thread. */
    public Reply<String> reply(ProjectScope scope, UUID projectId, boolean forPeople) {
        return Reply.compressed(bulkhead.submit(
                scope,
                () -> reports.summary(scope, projectId)
                        .map(summary -> CompressedBody.csv(
                                "summary.csv", out -> write(summary, projects.heading(projectId), forPeople, out)))));
    }

    private static void write(
            Reports.Summary summary, ProjectQueries.Heading project, boolean forPeople, OutputStream out)
            throws IOException {
        int digits = forPeople ? project.currencyDigits() : 0;
        CsvWriter csv = new CsvWriter(out, HEADER + (forPeople ? ",currency" : "") + ",category,redeemed");
        for (Reports.SummaryLine line : summary.lines()) {
            Stream<@Nullable Object> amounts = Stream.of(
                    line.rewardId(),
                    line.rewardName(),
                    line.optionId(),
                    line.optionName(),
                    line.held(),
                    line.sold(),
                    new BigDecimal(line.heldAmount(), digits),
                    new BigDecimal(line.soldAmount(), digits));
            Stream<@Nullable Object> rest = forPeople
                    ? Stream.of(project.currency(), line.category(), line.redeemed())
                    : Stream.of(line.category(), line.redeemed());
            csv.write(Stream.concat(amounts, rest).toArray());
        }
        csv.finish();
    }
}
