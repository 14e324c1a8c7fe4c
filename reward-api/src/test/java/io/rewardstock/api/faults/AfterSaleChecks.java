package io.rewardstock.api.faults;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** The checker's part on redemptions, gifts, cancelled rewards and old data. It uses no class of the service either. */
final class AfterSaleChecks {
    private final List<String> findings = new ArrayList<>();
    private final Map<String, JsonNode> last = new HashMap<>();

    /** For each transfer, what its sides have gained between them. */
    private final Map<Set<String>, Long> gains = new HashMap<>();

    private AfterSaleChecks() {}

    static List<String> check(JdbcTemplate sql, Checker.Records records) {
        AfterSaleChecks checks = new AfterSaleChecks();
        records.feed().forEach(checks::step);
        checks.gains.forEach(
                (sides, gain) -> checks.expect(gain == 0, "money appeared or vanished in the transfer of " + sides));
        checks.expect(
                records.feedAgain()
                        .equals(records.feed().stream().filter(records::kept).toList()),
                "an event changed after it was read");
        sql.queryForList(
                        "select funding_id::text from reservation union all select funding_id::text from event_row",
                        String.class)
                .forEach(id ->
                        checks.expect(!records.deleted().contains(id), "kept although its project was deleted " + id));
        sql.queryForList("""
                select unnest(array[user_id, first_user_id, given_by])::text from reservation
                union select unnest(array[user_id, from_user_id])::text from event_row
                union select payer_user_id::text from billing_entry
                union select user_id::text from purchase_count""", String.class)
                .forEach(id ->
                        checks.expect(id == null || !records.erased().contains(id), "named although erased " + id));
        sql.queryForList("select id::text from reward where cancelled_at is not null and held + sold > 0", String.class)
                .forEach(id -> checks.findings.add("out although cancelled " + id));
        return checks.findings;
    }

    private void step(JsonNode event) {
        String fundingId = event.path("fundingId").asString();
        String type = event.path("type").asString();
        JsonNode before = requireNonNullElse(last.put(fundingId, event), event.path("none"));
        long used = Set.of("RESTORED", "EXPIRED").contains(type) ? 0 : sum(event, "redeemed");
        expect(
                used <= sum(event, "quantity") && (!type.equals("REDEEMED") || used > sum(before, "redeemed")),
                "redeemed twice " + fundingId);
        expect(type.equals("UNREDEEMED") || used >= sum(before, "redeemed"), "redeemed and back in stock " + fundingId);
        if (type.equals("TRANSFERRED")) {
            gains.merge(
                    new HashSet<>(
                            List.of(fundingId, event.path("otherFundingId").asString(fundingId))),
                    sum(event, "itemAmount") - sum(before, "itemAmount"),
                    Long::sum);
        }
    }

    private static long sum(JsonNode event, String field) {
        return event.path("items")
                .valueStream()
                .mapToLong(item -> item.path(field).asLong())
                .sum();
    }

    private void expect(boolean holds, String otherwise) {
        if (!holds) {
            findings.add(otherwise);
        }
    }
}
