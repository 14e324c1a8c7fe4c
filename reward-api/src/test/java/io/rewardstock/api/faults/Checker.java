package io.rewardstock.api.faults;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Holds what clients were told against the tables and the feed. It uses no class of the service. */
final class Checker {
    /**
     * @param accepted the answers of 200 and 202
     * @param refused the fundings that were refused, at once or when they were sent again
     * @param feed as it was read along the way
     * @param feedAgain as it reads from its start at the end
     * @param erased the ids of erased people, among others
     * @param deleted the fundings of deleted projects
     */
    record Records(
            Collection<JsonNode> accepted,
            Collection<UUID> refused,
            List<JsonNode> feed,
            List<JsonNode> feedAgain,
            Set<String> erased,
            Set<String> deleted) {
        Records withFeed(List<JsonNode> other) {
            return new Records(accepted, refused, other, feedAgain, erased, deleted);
        }

        Records withRefused(UUID fundingId) {
            return new Records(accepted, List.of(fundingId), feed, feedAgain, erased, deleted);
        }

        boolean kept(JsonNode answerOrEvent) {
            return !deleted.contains(answerOrEvent.path("fundingId").asString());
        }
    }

    private record Stored(String user, String status, int revision, JsonNode items) {
        boolean owns() {
            return status.equals("PENDING") || status.equals("CONFIRMED");
        }

        Iterable<JsonNode> billed() {
            return status.equals("CONFIRMED") ? items : List.of();
        }
    }

    private final JdbcTemplate sql;
    private final Map<String, Stored> stored = new HashMap<>();
    private final Map<String, Long> caps = new HashMap<>();
    private final Map<String, JsonNode> draws = new HashMap<>();
    private final Map<String, String> mainRewards = new HashMap<>();
    private final Map<String, String> projects = new HashMap<>();
    private final Set<String> failed = new HashSet<>();

    /** Each ticket type with each seat that may be picked for it. The stories name no seats under one. */
    private final Set<String> pickable;

    private final List<String> findings = new ArrayList<>();

    private Checker(JdbcTemplate sql) {
        this.sql = sql;
        pickable = Set.copyOf(sql.queryForList("""
                select o.id || ' ' || s.row || '-' || s.number
                from reward_option o join seat_plan p using (reward_id),
                     unnest(p.rows, p.numbers, p.categories, p.accessible) s (row, number, category, accessible)
                where s.category = o.category and s.accessible is null and (s.row, s.number) <> ('A', '1')""", String.class));
        sql.query("select funding_id, user_id, status, revision, items from reservation", row -> {
            stored.put(
                    row.getString(1),
                    new Stored(
                            row.getString(2),
                            row.getString(3),
                            row.getInt(4),
                            JsonMapper.shared().readTree(row.getString(5))));
        });
        sql.query(
                "select id, coalesce(total_quantity, 1e9), coalesce(purchase_limit_per_person, 1e9) from reward",
                row -> {
                    caps.put("oversold " + row.getString(1), row.getLong(2));
                    caps.put("over the limit " + row.getString(1), row.getLong(3));
                });
        sql.query("select id, total_quantity, coalesce(purchase_limit_per_person, total_quantity) from pool", row -> {
            caps.put("pool oversold " + row.getString(1), row.getLong(2));
            caps.put("over the limit " + row.getString(1), row.getLong(3));
        });
        sql.query(
                "select r.id, coalesce(draws, '[]'), add_on_to, project_id, p.outcome from reward r join project p on p.id = project_id",
                row -> {
                    draws.put(row.getString(1), JsonMapper.shared().readTree(row.getString(2)));
                    mainRewards.put(row.getString(1), row.getString(3));
                    projects.put(row.getString(1), row.getString(4));
                    if ("FAILED".equals(row.getString(5))) {
                        failed.add(row.getString(4));
                    }
                });
    }

    /** The service must be at rest. Returns all that is wrong. */
    static List<String> check(JdbcTemplate sql, Records records) {
        Checker checker = new Checker(sql);
        List<JsonNode> feed = records.feed().stream().filter(records::kept).toList();
        checker.checkAnswers(records.accepted().stream().filter(records::kept).toList(), records.refused(), feed);
        checker.checkTables();
        checker.replay(feed);
        checker.findings.addAll(AfterSaleChecks.check(sql, records));
        return checker.findings;
    }

    private void checkAnswers(Collection<JsonNode> accepted, Collection<UUID> refused, List<JsonNode> feed) {
        Map<String, JsonNode> events = new HashMap<>();
        feed.forEach(event -> events.put(version(event), event));
        for (JsonNode answer : accepted) {
            Stored row = stored.get(answer.path("fundingId").asString());
            JsonNode event = events.get(version(answer));
            expect(row != null && row.revision() >= answer.path("revision").asInt(), "lost " + version(answer));
            expect(
                    event != null && event.path("items").equals(answer.path("reservedItems")),
                    "not in the feed as answered " + version(answer));
        }
        refused.forEach(
                fundingId -> expect(!stored.containsKey(fundingId.toString()), "stored although refused " + fundingId));
    }

    private void checkTables() {
        Map<String, Long> out = new HashMap<>();
        stored.values().forEach(row -> count(out, row, 1));
        sql.query("select id, held + sold from reward", row -> {
            expect(
                    out.getOrDefault("oversold " + row.getString(1), 0L) == row.getLong(2),
                    "units without an owner " + row.getString(1));
        });
        sql.query("select id, held + sold from pool", row -> {
            expect(
                    out.getOrDefault("pool oversold " + row.getString(1), 0L) == row.getLong(2),
                    "pool units without an owner " + row.getString(1));
        });
        stored.forEach((fundingId, row) -> expect(
                !row.owns()
                        || !row.items()
                                .valueStream()
                                .allMatch(item -> failed.contains(
                                        projects.get(item.path("rewardId").asString()))),
                "kept although its project failed " + fundingId));
        Set<String> seats = out.keySet().stream()
                .filter(key -> key.startsWith("double-seated"))
                .collect(toSet());
        expect(
                seats.equals(Set.copyOf(sql.queryForList(
                        "select 'double-seated ' || reward_id || ' ' || seat from taken_seat", String.class))),
                "seats without an owner");
    }

    /** The final state could hide an oversell that has since been refunded, so every step of the history is checked too. */
    private void replay(List<JsonNode> feed) {
        BillingChecks billing = new BillingChecks(projects);
        Map<String, Stored> states = new HashMap<>();
        Map<String, Long> out = new HashMap<>();
        for (JsonNode event : feed) {
            String fundingId = event.path("fundingId").asString();
            String type = event.path("type").asString();
            Stored before = states.getOrDefault(fundingId, new Stored("", "", 0, event.path("none")));
            String status = switch (type) {
                case "RESERVED" -> "PENDING";
                case "CHANGED", "EXTENDED", "REDEEMED", "UNREDEEMED" -> before.status();
                case "TRANSFERRED" -> before.revision() == 0 ? "CONFIRMED" : before.status();
                case "IMPORTED" -> event.path("status").asString();
                default -> type;
            };
            Stored after = new Stored(
                    event.path("userId").asString(),
                    status,
                    event.path("revision").asInt(),
                    event.path("items"));
            expect(after.revision() == before.revision() + 1, "out of order in the feed " + version(event));
            expect(
                    !before.status().equals("CONFIRMED") || !type.equals("EXPIRED"),
                    "expired although paid " + fundingId);
            count(out, before, -1);
            count(out, after, 1);
            billing.step(event, before.billed(), after.billed());
            states.put(fundingId, after);
        }
        findings.addAll(billing.finish(sql));
        expect(
                states.size() == stored.size(),
                "the feed has " + states.size() + " fundings and the table " + stored.size());
        stored.forEach((fundingId, row) -> {
            Stored last = states.get(fundingId);
            expect(
                    last != null
                            && last.revision() == row.revision()
                            && last.status().equals(row.status()),
                    "the feed is incomplete for " + fundingId);
        });
    }

    /** Each thing that is capped is named after the fault that passing its cap would be. */
    private void count(Map<String, Long> out, Stored reservation, int sign) {
        for (JsonNode item : reservation.owns() ? reservation.items() : List.<JsonNode>of()) {
            String reward = item.path("rewardId").asString();
            long units = sign * item.path("quantity").asLong();
            add(out, "oversold " + reward, units, caps.get("oversold " + reward));
            add(
                    out,
                    "over the limit " + reward + " " + reservation.user(),
                    units,
                    caps.get("over the limit " + reward));
            for (JsonNode draw : draws.get(reward)) {
                String pool = draw.path("poolId").asString();
                long drawn = units * draw.path("units").asLong();
                add(out, "pool oversold " + pool, drawn, caps.get("pool oversold " + pool));
                add(
                        out,
                        "over the limit " + pool + " " + reservation.user(),
                        drawn,
                        caps.get("over the limit " + pool));
            }
            if (item.hasNonNull("optionId")) {
                item.path("seats")
                        .forEach(seat -> expect(
                                pickable.contains(item.path("optionId").asString() + " " + seat.asString()),
                                "picked a seat that is blocked, accessible or of another category " + seat.asString()));
            }
            String mains = mainRewards.get(reward);
            expect(
                    mains == null
                            || reservation
                                    .items()
                                    .valueStream()
                                    .anyMatch(other -> mains.contains(
                                            other.path("rewardId").asString())),
                    "an add-on alone " + reward);
            item.path("seats").forEach(seat -> add(out, "double-seated " + reward + " " + seat.asString(), sign, 1));
        }
    }

    private void add(Map<String, Long> out, String key, long units, long cap) {
        expect(out.merge(key, units, Long::sum) <= cap, key);
    }

    private void expect(boolean holds, String otherwise) {
        if (!holds) {
            findings.add(otherwise);
        }
    }

    private static String version(JsonNode answerOrEvent) {
        return answerOrEvent.path("fundingId").asString() + " at revision "
                + answerOrEvent.path("revision").asInt();
    }
}
