package io.rewardstock.api.platform;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.SpareNode;
import io.rewardstock.api.support.TestDatabase;
import io.rewardstock.infra.postgres.connection.DirectConnections;
import io.rewardstock.infra.settings.Profile;
import java.sql.Connection;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.jdbc.core.JdbcTemplate;

/** PostgreSQL as hosts and operators set it up. */
@Timeout(120)
class HostedPostgresTest {
    @Test
    void aTriggerThatUsesASequenceLosesNoEvent() throws Exception {
        try (SpareNode node = SpareNode.take()) {
            node.database().sql().execute("""
                create table audit_log (id bigint generated always as identity (start 5000));
                create function log_it() returns trigger language plpgsql as $$ begin insert into audit_log default values; return null; end $$;
                create trigger log_it after insert on event_batch for each row execute function log_it()""");
            Shop shop = new Shop(node.api());
            shop.funding(shop.reward(5), 1).paid();
            await().untilAsserted(
                            () -> assertThat(node.api().get("/internal/events").each("/items", "type"))
                                    .containsExactly("RESERVED", "CONFIRMED"));
            node.database().sql().execute("drop function log_it cascade; drop table audit_log");
        }
    }

    @Test
    void aFirstStartInItsOwnSchemaLeavesAnotherApplicationsTablesAlone() throws Exception {
        TestDatabase database = Servers.newDatabase();
        String user = "own_" + randomUUID().toString().substring(0, 8);
        database.sql().execute("""
                create user %1$s; create schema %1$s authorization %1$s;
                create table flyway_schema_history as select false as success; create table project (id integer);
                grant all on flyway_schema_history, project to %1$s""".formatted(user));

        try (Connection busy = database.leaveOpen("lock table project in access share mode")) {
            new Node(
                            new TestDatabase(database.url() + "?user=" + user),
                            new MovableClock(),
                            "--reward.database-wait=2s")
                    .close();
            busy.rollback();
        }

        assertThat(database.sql().queryForList("select success from public.flyway_schema_history"))
                .hasSize(1);
    }

    @Test
    void aDatabaseThatIsNotUtf8IsRefusedBeforeItIsMigrated() throws Exception {
        TestDatabase other = Servers.newDatabase();
        other.sql()
                .execute("create database " + other.url().replaceFirst(".*/", "")
                        + "_latin encoding 'LATIN1' locale 'C' template template0");
        TestDatabase latin = new TestDatabase(other.url() + "_latin");

        assertThatThrownBy(() -> new Node(latin, new MovableClock()).close())
                .rootCause()
                .hasMessageContainingAll("LATIN1", "UTF8");
        assertThat(latin.dump("%")).isEmpty();
    }

    @Test
    void aDirectConnectionDoesNotTakeTheServersIsolation() {
        Node node = Cluster.shared().node(Profile.BATCHED);
        String database = Cluster.shared().database().url().replaceFirst(".*/", "");
        Cluster.shared()
                .database()
                .sql()
                .execute("alter database " + database + " set default_transaction_isolation = 'repeatable read'");
        try {
            assertThat(new JdbcTemplate(node.bean(DirectConnections.class).withTimeout(Duration.ZERO))
                            .queryForObject("show transaction_isolation", String.class))
                    .isEqualTo("read committed");
        } finally {
            Cluster.shared()
                    .database()
                    .sql()
                    .execute("alter database " + database + " reset default_transaction_isolation");
        }
    }

    @Test
    void reportsOutlastTheHostsTimeoutsAndUseThePrimaryIfAReplicasLagCannotBeRead() throws Exception {
        TestDatabase database = Servers.newDatabase();
        String user = "host_" + randomUUID().toString().substring(0, 8);
        database.sql()
                .execute("create user " + user + "; grant all on schema public to " + user
                        + "; revoke execute on function pg_control_system from public");

        try (Node node = new Node(
                new TestDatabase(database.url() + "?socketTimeout=1&user=" + user),
                new MovableClock(),
                "--reward.read-replica.url=" + database.url())) {
            new Shop(node.api()).audit();
            assertThat(node.api().get("/actuator/health").ok().body()).contains("\"readReplica\":\"DOWN\"");

            database.sql()
                    .execute("alter database " + database.url().replaceFirst(".*/", "")
                            + " set statement_timeout = '1s'");
            JdbcTemplate direct =
                    new JdbcTemplate(node.bean(DirectConnections.class).withTimeout(Duration.ZERO));
            assertThat(direct.queryForObject("select 1 from pg_sleep(1.2)", Integer.class))
                    .isOne();
        }
    }
}
