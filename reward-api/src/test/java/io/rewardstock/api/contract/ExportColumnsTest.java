package io.rewardstock.api.contract;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.ShopTest;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ExportColumnsTest extends ShopTest {
    @Test
    void aFormulaIsGuardedWhereverAnotherSeparatorWouldBeginACell() {
        shop.funding(shop.reward(5, "name", "LP;=1+1\t@x; -2;plain"), 1).held();
        assertThat(export("/internal/reservations.csv?projectId=" + shop.projectId())
                        .get(1))
                .contains("LP;'=1+1\t'@x;' -2;plain");
    }

    @Test
    void theExportsSayWhatIsLeftToRedeem() {
        UUID hall = shop.theatre(3);
        Funding funding =
                shop.funding(shop.ticket(hall, 0, "A-1", "A-2", "A-3")).paid();
        funding.redeem(randomUUID(), Funding.seats(hall, "A-2")).ok();
        shop.funding(shop.ticket(hall, 2)).paid().restore().ok();

        List<String> rows = export("/internal/reservations.csv?projectId=" + shop.projectId());
        assertThat(rows.get(0)).contains(",redeemed,category,left,redeemedSeats,lastRedeemedAt");
        assertThat(rows)
                .anyMatch(row -> row.contains(",1,R,2,A-2," + clock.instant()))
                .anyMatch(row -> row.contains(",0,S,0,,"));
        assertThat(export(shop.project() + "/summary.csv"))
                .satisfiesExactly(
                        header -> assertThat(header).endsWith("soldAmount,category,redeemed,currency"),
                        line -> assertThat(line).endsWith(",R,1,KRW"));
    }

    private List<String> export(String path) {
        return api.get(path).ok().body().lines().toList();
    }

    @Test
    void timesAreWrittenWithTheOffsetOfTheReadersZone() {
        shop.imports(
                shop.funding(shop.reward(1), 1, "itemAmount", 5),
                "createdAt",
                "2024-03-31T15:30:00Z",
                "confirmedAt",
                "2024-03-31T15:30:00Z");
        shop.billing("");

        for (String export : List.of(
                "/internal/billing.csv",
                "/internal/reservations.csv",
                "/console/billing.csv",
                "/console/reservations.csv")) {
            String path = export + "?projectId=" + shop.projectId() + "&timeZone=";
            assertThat(api.get(path + "Asia/Seoul").ok().body()).contains("2024-04-01T00:30:00+09:00,");
            api.get(path + "Seoul").invalid("timeZone");
        }
        assertThat(api.get(shop.project() + "/summary.csv?timeZone=Asia/Seoul")
                        .ok()
                        .body())
                .contains(",redeemed,currency\r\n")
                .endsWith(",KRW\r\n");
    }
}
