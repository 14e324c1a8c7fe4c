package io.rewardstock.api.faults;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Shows that the checker can fail. Each fault is an event of a real feed, told again as another step or altered in its place. */
record PlantedFaults(JdbcTemplate sql, Checker.Records records) {
    static void assertEachIsCaught(JdbcTemplate sql, Checker.Records records) {
        PlantedFaults faults = new PlantedFaults(sql, records);
        faults.afterTheSale();
        faults.money();
        UUID sold = UUID.fromString(records.accepted().stream()
                .filter(records::kept)
                .findFirst()
                .orElseThrow()
                .path("fundingId")
                .asString());
        assertThat(Checker.check(sql, records.withRefused(sold))).containsExactly("stored although refused " + sold);
    }

    private void afterTheSale() {
        Predicate<JsonNode> scan = event -> event.path("type").asString().equals("REDEEMED");
        Predicate<JsonNode> part = event -> event.has("otherFundingId")
                && event.path("revision").asInt() == 1
                && !event.at("/items/0/seats").isEmpty();

        assertThat(findings(scan, (feed, at) -> feed.add(at, feed.get(at)))).contains("redeemed twice");
        assertThat(findings(
                        scan,
                        (feed, at) ->
                                feed.add(at + 1, ((ObjectNode) feed.get(at).deepCopy()).put("type", "RESTORED"))))
                .contains("redeemed and back in stock");
        assertThat(findings(
                        part,
                        (feed, at) -> ((ObjectNode) feed.get(at - 1).at("/items/0"))
                                .withArray("seats")
                                .add(feed.get(at).at("/items/0/seats/0"))))
                .contains("double-seated");
        assertThat(altered(part, event -> event.withObject("/items/0").put("itemAmount", 1)))
                .contains("money appeared or vanished");
        assertThat(altered(scan, event -> event.put("actor", "another")))
                .isEqualTo("[an event changed after it was read]");
    }

    private void money() {
        Predicate<JsonNode> refund = event -> event.path("billing").size() == 1
                && event.at("/billing/0/amount").asLong() < 0;
        Predicate<JsonNode> refundOfAGift =
                refund.and(event -> !event.at("/billing/0/payerFundingId").equals(event.path("fundingId")));

        assertThat(altered(refund, event -> event.withArray("billing").removeAll()))
                .contains("entry is missing", "stored and not in the feed");
        assertThat(altered(refund, event -> event.withArray("billing").add(event.at("/billing/0"))))
                .contains("entry is doubled", "in the feed and not stored");
        assertThat(altered(refund, event -> event.withObject("/billing/0").put("amount", 1)))
                .contains("entry is changed");
        assertThat(altered(
                        refundOfAGift,
                        event -> event.withObject("/billing/0").set("payerFundingId", event.path("fundingId"))))
                .contains("refunded more than they paid");
        Predicate<JsonNode> refundOfAGivenOrder = refund.and(refundOfAGift.negate())
                .and(event -> event.path("type").asString().equals("CHANGED"))
                .and(event -> !event.at("/billing/0/payerUserId").equals(event.path("userId")));
        assertThat(altered(
                        refundOfAGivenOrder,
                        event -> event.withObject("/billing/0").set("payerUserId", event.path("userId"))))
                .contains("refunded for a unit that they did not pay for");

        // The buyer has paid for another unit of the same reward.
        Predicate<JsonNode> refundOfAnAddedUnit = refund.and(refundOfAGift.negate())
                .and(event -> event.path("type").asString().equals("CHANGED"))
                .and(event -> event.at("/billing/0/payerUserId").equals(event.path("userId")))
                .and(event -> !buyerOf(event).equals(event.path("userId")));
        assertThat(altered(
                        refundOfAnAddedUnit,
                        event -> event.withObject("/billing/0").set("payerUserId", buyerOf(event))))
                .contains("refunded for a unit that they did not pay for");
    }

    private JsonNode buyerOf(JsonNode event) {
        return records.feed().stream()
                .filter(first -> first.path("fundingId").equals(event.path("fundingId")))
                .findFirst()
                .orElseThrow()
                .path("userId");
    }

    private String altered(Predicate<JsonNode> where, Consumer<ObjectNode> fault) {
        return findings(where, (feed, at) -> fault.accept((ObjectNode) feed.get(at)));
    }

    private String findings(Predicate<JsonNode> where, BiConsumer<List<JsonNode>, Integer> fault) {
        List<JsonNode> feed = records.feed().stream().map(JsonNode::deepCopy).collect(toCollection(ArrayList::new));
        fault.accept(
                feed,
                feed.indexOf(feed.stream()
                        .filter(records::kept)
                        .filter(where)
                        .findFirst()
                        .orElseThrow()));
        return Checker.check(sql, records.withFeed(feed)).toString();
    }
}
