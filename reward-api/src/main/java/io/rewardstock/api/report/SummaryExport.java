package io.rewardstock.api.report;

import io.rewardstock.domain.query.ProjectQueries;
import io.rewardstock.domain.query.Reports;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Reach;
import jakarta.servlet.http.HttpServletRequest;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** What to ship. As in {@link ReservationExport}, people get amounts as they would write them, and so their currency too. */
@Component
public class SummaryExport {
    private static final String HEADER = "rewardId,rewardName,optionId,optionName,held,sold,heldAmount,soldAmount";

    private final Reports reports;
    private final ProjectQueries projects;
    private final CsvSender files;

    SummaryExport(Reports reports, ProjectQueries projects, CsvSender files) {
        this.reports = reports;
        this.projects = projects;
        this.files = files;
    }

    void forPrograms(Reach reach, UUID projectId, HttpServletRequest request) {
        send(reach, projectId, request, false);
    }

    public void forPeople(Reach reach, UUID projectId, HttpServletRequest request) {
        send(reach, projectId, request, true);
    }

    private void send(Reach reach, UUID projectId, HttpServletRequest request, boolean forPeople) {
        files.send("summary.csv", request, out -> {
            Reports.Summary summary = reports.summary(reach, projectId).either(found -> found, refusal -> {
                throw new RefusalException(refusal);
            });
            ProjectQueries.Heading project = projects.heading(projectId);
            int digits = forPeople ? project.currencyDigits() : 0;
            Spreadsheet csv =
                    new Spreadsheet(out, HEADER + (forPeople ? ",category,redeemed,currency" : ",category,redeemed"));
            for (Reports.SummaryLine line : summary.lines()) {
                Object[] cells = {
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
                    project.currency()
                };
                csv.write(forPeople ? cells : Arrays.copyOf(cells, cells.length - 1));
            }
            csv.finish();
        });
    }
}
