package io.rewardstock.api.monitoring;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.api.contract.IsolationTest;
import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Log;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.SpareNode;
import io.rewardstock.api.support.TestDatabase;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.Submission;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.infra.postgres.connection.DatabaseMonitor;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each failure shows in one log line, in a metric and in health, and its end is logged only once it has ended. */
class FailuresShowTest {
    private static final String DETAILS = "/components/reserving/details/";
    private static TestDatabase database;
    private static SpareNode node;

    private final Shop shop = new Shop(node.api());
    private final Log log = new Log();

    @BeforeAll
    static void start() throws Exception {
        node = SpareNode.take();
        database = node.database();
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @AfterEach
    void mend() {
        log.close();
        database.sql().execute("drop function if exists fault cascade");
    }

    @Test
    void aJobThatKeepsFailing() {
        UUID reward = shop.reward(2, "holdSeconds", 1);
        Funding cursed = shop.funding(reward, 1).held();
        Funding other = shop.funding(reward, 1).held();
        onWrite("update", "new.funding_id = '" + cursed.id() + "'", "raise 'no'");
        node.clock().advanceSeconds(1);

        other.becomes("EXPIRED");
        await().until(() -> gauge("reward.task.idle", "task", "expiry sweep") > 1.5);
        assertThat(health().ok().each(DETAILS + "failingTasks", "")).containsExactly("expiry sweep");
        assertThat(log.lines())
                .filteredOn(line -> line.contains("expiry sweep"))
                .singleElement()
                .asString()
                .contains("is unavailable");

        database.sql().execute("drop function fault cascade");
        await().until(() -> log.lines().contains("The job 'expiry sweep' works again"));
        assertThat(cursed.status()).isEqualTo("EXPIRED");
        assertThat(health().at(DETAILS + "failingTasks")).isEqualTo("[]");
    }

    @Test
    void aFrozenFeed() throws SQLException {
        try (Connection outsider =
                database.leaveOpen("select pg_advisory_xact_lock('event_batch'::regclass::oid::bigint)")) {
            shop.funding(shop.reward(1), 1).held();
            node.clock().advanceSeconds(11);

            await().until(() -> health().at(DETAILS + "feed").equals("FROZEN"));
            assertThat(gauge("reward.feed.lag")).isEqualTo(11);
            outsider.rollback();
        }
        await().until(() -> health().at(DETAILS + "feed").equals("UP"));
        assertThat(log.lines())
                .filteredOn(line -> line.startsWith("The event feed"))
                .hasSize(2);
    }

    @Test
    void aStatementTimeoutIsNarrowedDownToItsCommand() {
        UUID reward = shop.reward(99);
        List<Reserve> crowd = Stream.generate(() -> IsolationTest.reserve(reward, randomUUID()))
                .limit(9)
                .toList();
        onWrite("insert", "new.funding_id = '" + crowd.get(4).fundingId() + "'", "perform pg_sleep(30)");
        long splits = Long.parseLong(health().at(DETAILS + "batchSplits"));

        List<Submission<Reservation>> tickets =
                node.bean(RewardStockService.class).executeJob(crowd);

        assertThat(tickets.get(4).answer().join().refused().map(Refusal::code)).contains(Code.UNAVAILABLE);
        assertThat(shop.stock(reward)).isEqualTo("91/8/0");
        assertThat(Long.parseLong(health().at(DETAILS + "batchSplits")))
                .isGreaterThan(splits)
                .isEqualTo((long) node.count("reward.batch.splits"));
    }

    @Test
    void aFullDiskEndsReadinessUntilThereIsSpaceAgain() {
        Funding funding = shop.funding(shop.reward(1), 1);
        onWrite("insert", "true", "raise disk_full");

        funding.reserve().refused(503, "UNAVAILABLE");
        assertThat(health().expect(503).at(DETAILS + "postgres")).isEqualTo("DOWN");
        node.api().get("/actuator/health/liveness").ok();
        node.bean(DatabaseMonitor.class).tryWriting();
        node.api().get("/actuator/health/readiness").expect(503);

        database.sql().execute("drop function fault cascade");
        await().until(() -> node.api().get("/actuator/health/readiness").status() == 200);
        funding.reserve().ok();
    }

    private static void onWrite(String verb, String when, String fault) {
        database.sql()
                .execute("create function fault() returns trigger language plpgsql as $$ begin " + fault
                        + "; return new; end $$;" + "create trigger fault before " + verb
                        + " on reservation for each row when (" + when + ") execute function fault()");
    }

    private static Answer health() {
        return node.api().get("/actuator/health");
    }

    private static double gauge(String name, String... tags) {
        return node.bean(MeterRegistry.class).get(name).tags(tags).gauge().value();
    }
}
