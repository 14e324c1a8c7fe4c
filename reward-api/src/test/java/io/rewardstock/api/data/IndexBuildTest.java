package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.TestDatabase;
import java.io.File;
import java.sql.Connection;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.postgresql.PGConnection;

/** An index that is built concurrently waits for every transaction that is older than it. */
@Slow
@Timeout(120)
class IndexBuildTest {
    private static final String OLD_SNAPSHOT = "set transaction isolation level repeatable read; select 1";

    private final TestDatabase database = ReleasedDataTest.load(new File("src/test/resources/released/1.1.0"));

    IndexBuildTest() throws Exception {}

    @Test
    void aBuildThatIsBlockedNamesTheBlockerAndTheNextStartTriesAgain() throws Exception {
        try (Connection blocker = database.leaveOpen(OLD_SNAPSHOT)) {
            assertThatThrownBy(() -> new Node(database, new MovableClock(), "--reward.database-wait=2s"))
                    .rootCause()
                    .hasMessageContainingAll(
                            "within reward.database-wait (2 s)",
                            "process " + blocker.unwrap(PGConnection.class).getBackendPID());
        }
        try (Node node = new Node(database, new MovableClock())) {
            node.api().get("/actuator/health/readiness").ok();
        }
    }

    @Test
    void aBuildThatIsCancelledIsTriedAgainInTheSameStart() throws Exception {
        CompletableFuture<Node> starting;
        try (Connection blocker = database.leaveOpen(OLD_SNAPSHOT)) {
            starting = CompletableFuture.supplyAsync(() -> new Node(database, new MovableClock()));
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> !database.sql()
                            .queryForList(
                                    "select pg_cancel_backend(pid) from pg_stat_activity where datname = current_database() and wait_event = 'virtualxid'")
                            .isEmpty());
        }
        try (Node node = starting.join()) {
            node.api().get("/actuator/health/readiness").ok();
            assertThat(node.bean(Flyway.class).getConfiguration().getLockRetryCount())
                    .as("a second node waits for as long as the first takes")
                    .isEqualTo(-1);
        }
    }
}
