package io.rewardstock.api.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Funding;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The short round is each quick fault once and one kill. -Dfaults=100 makes a long one, and -Dfaults.seed another. */
class FaultsIT {
    private static final long SEED = Long.getLong("faults.seed", 1);
    private static final int QUICK_TO_SLOW = 5;

    private final Random random = new Random(SEED);
    private final Map<String, List<Long>> recoveries = new TreeMap<>();
    private final Map<String, Long> slowestAnswers = new HashMap<>();

    @Test
    void nothingIsLostOrSoldTwiceWhateverFails() throws Exception {
        try (Rig rig = new Rig();
                Traffic traffic = new Traffic(List.of(rig.batched.api(), rig.locking.api()), true, SEED)) {
            Faults faults = new Faults(rig, traffic, random);
            for (Faults.Fault fault : schedule(faults.all())) {
                traffic.awaitSales(100);
                traffic.watchFirstNode();
                System.out.println("Fault "
                        + (1 + recoveries.values().stream().mapToInt(List::size).sum()) + ": " + fault.name());
                fault.injection().run();
                Instant mended = Instant.now();
                awaitRecovery(rig, traffic, faults, fault);
                recoveries
                        .computeIfAbsent(fault.name(), name -> new ArrayList<>())
                        .add(Duration.between(mended, Instant.now()).toMillis());
                slowestAnswers.merge(fault.name(), traffic.slowestMillis.getAndSet(0), Math::max);
            }
            traffic.settle(rig.database.sql());

            List<JsonNode> feed = traffic.feed.readOn();
            List<String> findings = Checker.check(rig.database.sql(), traffic.accepted, traffic.refusedOutright, feed);
            report(traffic, feed, findings);
            assertThat(findings).isEmpty();
            assertThat(traffic.surprises).isEmpty();
            assertThat(slowestAnswers)
                    .allSatisfy((fault, millis) -> assertThat(millis).as(fault).isLessThanOrEqualTo(4_000));
            assertThat(feed.stream().map(event -> event.path("type").asString()).distinct())
                    .contains(
                            "RESERVED",
                            "WAITING",
                            "QUEUED",
                            "CHANGED",
                            "EXTENDED",
                            "CONFIRMED",
                            "RESTORED",
                            "EXPIRED",
                            "REJECTED");
            assertThat(rig.nodes().stream().flatMap(node -> node.log().lines()))
                    .as("stack traces in target/faults-node-*.log")
                    .filteredOn(line -> line.startsWith("\tat "))
                    .isEmpty();
            traffic.shop.audit();
        }
    }

    private List<Faults.Fault> schedule(List<Faults.Fault> kinds) {
        Integer count = Integer.getInteger("faults");
        List<Faults.Fault> schedule = new ArrayList<>();
        do {
            List<Faults.Fault> round = new ArrayList<>();
            for (Faults.Fault kind : kinds) {
                int times = count == null
                        ? (!kind.slow() || kind.equals(kinds.get(0)) ? 1 : 0)
                        : kind.slow() ? 1 : QUICK_TO_SLOW;
                round.addAll(Collections.nCopies(times, kind));
            }
            Collections.shuffle(round, random);
            schedule.addAll(round);
        } while (count != null && schedule.size() < count);
        return count == null ? schedule : schedule.subList(0, count);
    }

    /** Back means healthy, selling on both nodes, and deciding a queued request without the sweep's help. */
    private static void awaitRecovery(Rig rig, Traffic traffic, Faults faults, Faults.Fault fault) {
        Funding queued = traffic.shop.funding(traffic.plenty, 1);
        await("recovery from " + fault.name())
                .pollDelay(Duration.ZERO)
                .atMost(Faults.RECOVERY)
                .ignoreException(UncheckedIOException.class)
                .untilAsserted(() -> {
                    assertThat(rig.nodes())
                            .allSatisfy(node -> assertThat(node.api()
                                            .get("/actuator/health")
                                            .ok()
                                            .body())
                                    .doesNotContain("DOWN"));
                    assertThat(rig.nodes()).allMatch(faults::sells);
                    assertThat(queued.queue().expect(202).at("/status")).isNotEqualTo("QUEUED");
                });
    }

    private void report(Traffic traffic, List<JsonNode> feed, List<String> findings) throws IOException {
        StringBuilder report = new StringBuilder(
                "| Fault | Times | Slowest answer, s | Slowest recovery, s |\n| --- | --- | --- | --- |\n");
        recoveries.forEach((fault, millis) -> report.append(String.format(
                Locale.ROOT,
                "| %s | %d | %.1f | %.1f |\n",
                fault,
                millis.size(),
                slowestAnswers.get(fault) / 1e3,
                Collections.max(millis) / 1e3)));
        report.append(String.format(
                Locale.ROOT,
                "\nSeed %d: %,d answers of 200 or 202, %,d resends, %,d events, %d findings.\n",
                SEED,
                traffic.accepted.size(),
                traffic.resends.get(),
                feed.size(),
                findings.size()));
        System.out.println(report);
        Files.writeString(Path.of("target/faults.md"), report);
    }
}
