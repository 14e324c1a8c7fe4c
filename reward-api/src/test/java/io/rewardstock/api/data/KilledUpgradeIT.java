package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.ServiceProcess;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.TestDatabase;
import java.io.File;
import java.sql.Connection;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Slow
class KilledUpgradeIT {
    /** Waits for the test's lock before version 24 commits. Once it has, the first page of the data fails and is halved, and its second half waits. */
    private static final String STOPS = """
            create sequence page_number;
            create function stop_halfway() returns trigger language plpgsql as $$ begin
                case nextval('page_number') when 1 then raise 'halve it'; when 3 then perform pg_advisory_xact_lock(7); else null; end case;
                return new;
            end $$;
            create function stop_in_the_schema() returns trigger language plpgsql as $$ begin
                perform pg_advisory_xact_lock(8);
                create trigger stop_halfway before update of done_n on backfill for each row execute function stop_halfway();
                return new;
            end $$;
            create trigger stop_in_the_schema before insert on flyway_schema_history for each row when (new.version = '24')
                execute function stop_in_the_schema()""";

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0", "1.2.0", "1.3.0"})
    void anUpgradeThatIsKilledInTheSchemaAndThenInTheDataIsFinishedByTheNextStart(String version) throws Exception {
        File release = new File("src/test/resources/released", version);
        TestDatabase database = ReleasedDataTest.load(release);
        database.sql().execute(STOPS);

        killAtLock(8, database);
        assertThat(database.sql()
                        .queryForObject("select max(version::integer) from flyway_schema_history", Integer.class))
                .isEqualTo(23);
        killAtLock(7, database);
        assertThat(database.sql().queryForObject("""
                select done_batch_id between 1 and (select max(batch_id) - 1 from event_row) from backfill""", Boolean.class))
                .as("some of the data is upgraded, and some is not")
                .isTrue();

        ReleasedDataTest.assertOpensWhole(release, database);
    }

    private static void killAtLock(int lock, TestDatabase database) throws Exception {
        try (Connection outside = database.leaveOpen("select pg_advisory_lock(" + lock + ")");
                ServiceProcess service = new ServiceProcess(database.settings())) {
            // An index that is built concurrently would wait for an open transaction.
            outside.commit();
            await().atMost(Duration.ofMinutes(2)).until(() -> database.sql().queryForObject("""
                            select exists (select from pg_locks where locktype = 'advisory' and objid = ? and not granted
                                           and database = (select oid from pg_database where datname = current_database()))""", Boolean.class, lock));
            service.kill();
        }
    }
}
