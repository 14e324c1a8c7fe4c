package io.rewardstock.api.contract;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.infra.settings.Profile;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class ReportsTest extends ContractTest {
    @Test
    void reservationsAreListedByRewardUserAndStatus() {
        UUID reward = shop.reward(9);
        shop.funding(shop.reward(1), 1).held().confirm().ok();
        Funding first = shop.funding(reward, 1).held();
        clock.advanceSeconds(1);
        Funding second = shop.funding(reward, 1).held();
        second.confirm().ok();
        String list = "/internal/reservations?rewardId=" + reward;

        Answer page = api.get(list + "&limit=1").ok();

        assertThat(page.each("/items", "fundingId")).containsExactly(first.id().toString());
        assertThat(api.get(list + "&after=" + page.at("/next")).each("/items", "fundingId"))
                .containsExactly(second.id().toString());
        assertThat(api.get(list + "&status=CONFIRMED").each("/items", "fundingId"))
                .containsExactly(second.id().toString());
        assertThat(api.get("/internal/reservations?userId=" + first.user()).each("/items", "fundingId"))
                .containsExactly(first.id().toString());
    }

    @Test
    void theExportHasARowAnItemAndKeepsTextAsText() throws IOException {
        UUID hall = shop.hall("1", 2, "name", "=1+1, \"한정\"");
        shop.funding(Funding.seats(hall, "1-2"), Funding.item(shop.reward(5, "name", "LP\n2"), 2))
                .held()
                .confirm()
                .ok();
        shop.funding(hall, 1).held();
        Shop elsewhere = new Shop(api);
        elsewhere.funding(elsewhere.reward(1), 1).held().confirm().ok();

        String csv = api.get("/internal/reservations.csv?status=CONFIRMED&projectId=" + shop.projectId())
                .ok()
                .body();

        assertThat(csv)
                .startsWith(
                        "\uFEFFfundingId,userId,status,reservationId,rewardId,rewardName,optionId,optionName,seats,quantity,itemAmount,confirmedAt,projectId,currency,redeemed,category,left,redeemedSeats,lastRedeemedAt,reference\r\n");
        assertThat(CSVParser.parse(csv, CSVFormat.EXCEL).stream()
                        .skip(1)
                        .map(row -> List.of(row.get(5), row.get(8), row.get(10), row.get(11))))
                .containsExactly(
                        List.of("'=1+1, \"한정\"", "'1-2", "30000", clock.inSeconds(0)),
                        List.of("LP\n2", "", "60000", clock.inSeconds(0)));
    }

    @Test
    void theAuditNamesEachKindOfDamage() {
        Shop damaged = new Shop(api);
        UUID hall = damaged.hall("A", 3);
        Funding funding = damaged.funding(Funding.seats(hall, "A-1")).held();
        funding.confirm().ok();
        JdbcTemplate sql = cluster.database().sql();
        UUID shirt = damaged.reward(5, "options", List.of(Api.json("name", "M")));
        damaged.room(shirt, 0, null).ok();
        Funding waiter =
                damaged.funding(shirt, 1, "optionId", damaged.option(shirt, 0)).waiting();
        sql.update("update reward set held = 1, taken_seats = '\\x05' where id = ?", hall);
        sql.update("delete from taken_seat where reward_id = ?", hall);
        sql.update("delete from purchase_count where reward_id = ?", hall);
        sql.update("update reward set sold = 1, waiting = 0, active = 1 where id = ?", shirt);
        sql.update("update reward_option set held = 1, sold = 1 where reward_id = ?", shirt);
        sql.update("delete from waiter where reward_id = ?", shirt);
        String option = "option " + damaged.option(shirt, 0);

        Answer audit =
                api.get("/internal/audit?projectId=" + damaged.projectId()).ok();

        assertThat(audit.at("/consistent")).isEqualTo("false");
        assertThat(audit.each("/discrepancies", "subject"))
                .containsExactlyInAnyOrder(
                        "held",
                        "seats",
                        "owner of seat A-1",
                        "seat A-3 taken",
                        "units of user " + funding.user(),
                        "sold",
                        "waiting",
                        "active",
                        option + " held",
                        option + " sold",
                        "funding " + waiter.id() + " has a place");
    }

    @Test
    void everySeriesHasTheProfileAndNoneAnId() {
        Funding funding = shop.funding(shop.reward(1), 1).held();
        double refusedBefore = node.count("reward.commands", "command", "reserve", "outcome", "OUT_OF_STOCK");
        funding.again().reserve().conflict("OUT_OF_STOCK");
        assertThat(node.count("reward.commands", "command", "reserve", "outcome", "OUT_OF_STOCK"))
                .isEqualTo(refusedBefore + 1);
        funding.read().ok();

        List<String> series = api.get("/actuator/prometheus")
                .ok()
                .body()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .toList();

        assertThat(series)
                .allMatch(line -> line.contains("profile=\"" + profile.label() + "\""))
                .noneMatch(line -> line.matches(".*\\p{XDigit}{8}-\\p{XDigit}{4}-.*"));
        assertThat(series.stream().map(line -> line.substring(0, line.indexOf('{'))))
                .contains(
                        "reward_commands_total",
                        "reward_lock_wait_seconds_count",
                        "reward_batch_size_sum",
                        "reward_queue_depth",
                        "reward_fence_retries_total",
                        "reward_expiry_lag_seconds",
                        "reward_waiting",
                        "reward_seat_gate_total",
                        "hikaricp_connections_pending",
                        "http_server_requests_seconds_count");
        assertThat(series).anyMatch(line -> line.contains("command=\"reserve\",outcome=\"OUT_OF_STOCK\""));
        assertThat(series)
                .filteredOn(line -> line.startsWith("hikaricp_connections_max"))
                .singleElement()
                .asString()
                .endsWith(profile == Profile.HIKARICP || profile == Profile.REDIS ? " 50.0" : " 10.0");
    }

    @Test
    void theAuditFindsARedemptionThatItsItemsDoNotShow() {
        Shop damaged = new Shop(api);
        Funding used = damaged.funding(damaged.hall("A", 2), 1).paid();
        used.redeem(randomUUID()).ok();
        damaged.audit();

        cluster.database()
                .sql()
                .update(
                        "update reservation set redemptions = (select json_agg(one) from json_array_elements(redemptions) one, generate_series(1, 2)) where funding_id = ?",
                        used.id());

        assertThat(api.get("/internal/audit?projectId=" + damaged.projectId()).each("/discrepancies", "subject"))
                .hasSize(2)
                .allMatch(subject -> subject.startsWith("funding " + used.id() + " redeemed"));
    }
}
