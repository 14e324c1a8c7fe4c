package io.rewardstock.api.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.ServiceProcess;
import io.rewardstock.api.support.Slow;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The short round is each fault that is not slow once, and one kill. docs/testing.md says how to run long ones. */
@Slow
class FaultsIT {
    private static final Integer COUNT = Integer.getInteger("faults");
    private static final Path OUT = Path.of(COUNT == null ? "target/faults-short" : "target/faults");

    static LongStream seeds() {
        return Stream.of(System.getProperty("faults.seeds", "1").split(",", -1)).mapToLong(Long::parseLong);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingIsLostOrSoldTwiceWhateverFails(long seed) throws Exception {
        Path file = Files.createDirectories(OUT).resolve(seed + ".json");
        assumeFalse(COUNT != null && Files.exists(file) && Tally.read(file).findings() == 0, "This seed is done");
        Random random = new Random(seed);
        try (FaultCluster rig = new FaultCluster(
                        new PostgresPair(
                                COUNT != null && System.getProperty("user.name").equals("root")),
                        seed % 2 == 0 ? new SentinelRedis() : new SingleRedis(),
                        OUT.resolve("" + seed));
                Traffic traffic = new Traffic(
                        rig.nodes().stream().map(ServiceProcess::api).toList(), true, seed)) {
            traffic.addBuyer(own -> rig.platform.story(traffic, own));
            Faults faults = new Faults(rig, traffic, random);
            Map<String, Tally.Kind> kinds = new HashMap<>();
            for (Faults.Fault fault : schedule(faults.all(), random)) {
                kinds.merge(fault.name(), strike(rig, traffic, faults, fault), Tally.Kind::plus);
            }
            traffic.stop();
            rig.platform.awaitMessagesRead();
            JdbcTemplate sql = rig.database.sql();
            traffic.settle(sql);
            Checker.Records records = traffic.records();
            List<JsonNode> feed = records.feed();
            List<String> findings = Stream.of(
                            Checker.check(sql, records),
                            rig.platform.check(sql, feed, traffic.afterSale::lasting),
                            traffic.surprises,
                            rig.nodes().stream()
                                    .filter(node -> node.log().contains("\n\tat "))
                                    .map(node -> "a stack trace in a node's log in " + OUT)
                                    .toList())
                    .flatMap(Collection::stream)
                    .toList();
            traffic.shop.audit();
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
                            "REJECTED",
                            "TRANSFERRED",
                            "REDEEMED",
                            "UNREDEEMED",
                            "IMPORTED");
            assertThat(List.of(records.erased(), records.deleted())).noneMatch(Set::isEmpty);
            JsonMapper.shared()
                    .writeValue(
                            file,
                            new Tally(
                                    kinds,
                                    traffic.accepted.size(),
                                    traffic.resends.get(),
                                    rig.platform.paid.size() + rig.platform.refunded.size(),
                                    feed.size(),
                                    findings.size()));
            Files.writeString(OUT.resolve("report.md"), Tally.report(OUT));

            assertThat(findings).isEmpty();
            assertThat(kinds).allSatisfy((fault, kind) -> {
                assertThat(kind.slowestAnswerMillis())
                        .as("the slowest answer with " + fault)
                        .isLessThanOrEqualTo(4_000);
                // The short round has cold nodes on a machine that others may be using, so there they must only
                // recover.
                if (COUNT != null) {
                    assertThat(kind.slowestRecoveryMillis())
                            .as("recovery from " + fault)
                            .isLessThanOrEqualTo(Faults.RECOVERY.toMillis());
                }
            });
        }
    }

    private static Tally.Kind strike(FaultCluster rig, Traffic traffic, Faults faults, Faults.Fault fault)
            throws Exception {
        traffic.awaitSales(30);
        traffic.watchFirstNode();
        System.out.println(Instant.now() + " " + fault.name());
        fault.injection().run();
        Instant mended = Instant.now();
        awaitRecovery(rig, traffic, faults, fault);
        return new Tally.Kind(
                1,
                traffic.slowestMillis.getAndSet(0),
                Duration.between(mended, Instant.now()).toMillis());
    }

    private static List<Faults.Fault> schedule(List<Faults.Fault> kinds, Random random) {
        List<Faults.Fault> schedule = new ArrayList<>();
        do {
            List<Faults.Fault> round = new ArrayList<>();
            for (Faults.Fault kind : kinds) {
                boolean inShortRound = kind.times() > Faults.SLOW || kind.equals(kinds.get(0));
                round.addAll(Collections.nCopies(COUNT != null ? kind.times() : inShortRound ? 1 : 0, kind));
            }
            Collections.shuffle(round, random);
            schedule.addAll(round);
        } while (COUNT != null && schedule.size() < COUNT);
        return COUNT == null ? schedule : schedule.subList(0, COUNT);
    }

    /** Back means healthy, selling on every node, and deciding a queued request without the sweep's help. */
    private static void awaitRecovery(FaultCluster rig, Traffic traffic, Faults faults, Faults.Fault fault) {
        Funding queued = traffic.shop.funding(traffic.stories.plenty, 1);
        await("recovery from " + fault.name())
                .pollDelay(Duration.ZERO)
                .atMost(Duration.ofMinutes(1))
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
}
