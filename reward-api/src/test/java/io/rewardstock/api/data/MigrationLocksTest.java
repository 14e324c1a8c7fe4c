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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.postgresql.PGConnection;

/** A node starts on the last release's data while something else holds a table. */
@Slow
@Timeout(120)
class MigrationLocksTest {
    private final TestDatabase database = ReleasedDataTest.load(new File("src/test/resources/released/1.1.0"));

    MigrationLocksTest() throws Exception {}

    @Test
    void aLongReaderIsNamedAndEndsTheStartInTime() throws Exception {
        try (Connection export = database.leaveOpen("select count(*) from reservation")) {
            assertThatThrownBy(() -> new Node(database, new MovableClock(), "--reward.database-wait=2s"))
                    .rootCause()
                    .hasMessageContainingAll(
                            "within reward.database-wait (2 s)",
                            "process " + export.unwrap(PGConnection.class).getBackendPID());
        }

        assertThat(database.sql().queryForObject("select max(version) from flyway_schema_history", String.class))
                .isEqualTo("5");
        assertThat(
                        database.sql()
                                .queryForList(
                                        "select query from pg_stat_activity where datname = current_database() and state = 'active'"))
                .hasSize(1);
    }

    @Test
    void anAutovacuumGivesWay() {
        database.sql().execute("""
                alter table reservation set (autovacuum_vacuum_cost_delay = 100, autovacuum_vacuum_cost_limit = 1, autovacuum_analyze_threshold = 0);
                insert into reservation (funding_id, user_id, created_at, status, revision, reward_ids, items)
                select gen_random_uuid(), gen_random_uuid(), now(), 'RESTORED', 1, '{}', '[]' from generate_series(1, 30000)""");
        napFor("1");
        try {
            await().atMost(Duration.ofMinutes(1)).until(() -> database.sql().queryForObject("""
                    select exists (select from pg_stat_activity
                                   where datname = current_database() and query like 'autovacuum%.reservation')""", Boolean.class));
        } finally {
            napFor("default");
        }

        try (Node node = new Node(database, new MovableClock(), "--reward.database-wait=5s")) {
            node.api().get("/actuator/health/readiness").ok();
        }
    }

    private void napFor(String seconds) {
        database.sql().execute("alter system set autovacuum_naptime = " + seconds);
        database.sql().execute("select pg_reload_conf()");
    }
}
