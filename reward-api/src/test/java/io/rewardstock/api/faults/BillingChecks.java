package io.rewardstock.api.faults;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** The checker's part on money. It works out from each step's items what the step's entries must come to, with no class of the service. */
final class BillingChecks {
    private final List<String> findings = new ArrayList<>();
    private final Map<String, String> projectsByReward;
    private final Map<String, Long> paidByPayer = new HashMap<>();
    private final Map<String, Integer> entries = new HashMap<>();
    private final UnitPayers units = new UnitPayers(BillingChecks::payerOf);

    BillingChecks(Map<String, String> projectsByReward) {
        this.projectsByReward = projectsByReward;
    }

    /** {@code before} and {@code after} are the items that the reservation was billed for. */
    void step(JsonNode event, Iterable<JsonNode> before, Iterable<JsonNode> after) {
        String step = event.path("fundingId").asString() + " "
                + event.path("revision").asInt();
        Map<String, Long> unexplained = new HashMap<>();
        if (!event.path("type").asString().equals("TRANSFERRED")) {
            before.forEach(item ->
                    unexplained.merge(projectOf(item), -item.path("itemAmount").asLong(), Long::sum));
            after.forEach(item ->
                    unexplained.merge(projectOf(item), item.path("itemAmount").asLong(), Long::sum));
        }
        List<JsonNode> billing = event.path("billing").valueStream().toList();
        followPayers(event, before, after, billing);
        for (JsonNode entry : billing) {
            long amount = entry.path("amount").asLong();
            String payer = payerOf(entry);
            unexplained.merge(entry.path("projectId").asString(), -amount, Long::sum);
            entries.merge(step + " " + entry.path("payerFundingId").asString() + " " + amount, 1, Integer::sum);
            if (paidByPayer.merge(payer, amount, Long::sum) < 0) {
                findings.add("refunded more than they paid " + payer);
            }
        }
        if (unexplained.values().stream().anyMatch(amount -> amount != 0)) {
            String fault =
                    billing.isEmpty() ? "missing" : Set.copyOf(billing).size() < billing.size() ? "doubled" : "changed";
            findings.add("a billing entry is " + fault + " at " + step);
        }
    }

    /** Call it after the last step. */
    List<String> finish(JdbcTemplate sql) {
        sql.queryForList(
                        "select concat_ws(' ', funding_id, revision, payer_funding_id, amount) from billing_entry",
                        String.class)
                .forEach(entry -> entries.merge(entry, -1, Integer::sum));
        entries.forEach((entry, surplus) -> {
            if (surplus != 0) {
                findings.add("a billing entry is "
                        + (surplus > 0 ? "in the feed and not stored " : "stored and not in the feed ") + entry);
            }
        });
        return findings;
    }

    private void followPayers(
            JsonNode event, Iterable<JsonNode> before, Iterable<JsonNode> after, List<JsonNode> billing) {
        String funding = event.path("fundingId").asString();
        if (!event.path("type").asString().equals("TRANSFERRED")) {
            units.step(funding, before, after, billing)
                    .forEach(payer -> findings.add("refunded for a unit that they did not pay for " + payer));
        } else if (event.path("revision").asInt() == 1) {
            units.giveAway(event.path("otherFundingId").asString(), funding, after);
        }
    }

    private static String payerOf(JsonNode entry) {
        return String.join(
                " ",
                entry.path("projectId").asString(),
                entry.path("payerFundingId").asString(),
                entry.path("payerUserId").asString(""));
    }

    private String projectOf(JsonNode item) {
        return projectsByReward.get(item.path("rewardId").asString());
    }
}
