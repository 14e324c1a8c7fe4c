package io.rewardstock.api.faults;

import static io.rewardstock.api.support.Standby.portOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Standby;
import io.rewardstock.api.support.TcpProxy;
import io.rewardstock.api.support.TestDatabase;
import io.rewardstock.api.support.TestPostgres;
import io.rewardstock.infra.embedded.EmbeddedDatabase;
import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;

/** A primary that can be stopped, killed or starved of disk, and a second address for the standby that takes its place. */
final class PostgresPair implements AutoCloseable {
    private static final String ROOMY = "size=8g";

    final TestDatabase database;
    private final List<TcpProxy> addresses = List.of(new TcpProxy(), new TcpProxy());
    final boolean ownDisk;
    private final Path disk = Servers.folder();
    private int primary;
    private EmbeddedDatabase server;

    /** A disk of its own is a tmpfs, which only root may mount. */
    PostgresPair(boolean ownDisk) throws IOException, InterruptedException {
        Programs.requirePostgres17("pg_basebackup");
        this.ownDisk = ownDisk;
        if (ownDisk) {
            Programs.run("mount", "-t", "tmpfs", "-o", ROOMY, "tmpfs", disk.toString());
            Servers.stoppedAtExit(() -> Programs.run("umount", "--lazy", disk.toString()));
        }
        database = new TestDatabase("jdbc:postgresql://127.0.0.1:%d,127.0.0.1:%d/postgres?targetServerType=primary"
                .formatted(addresses.get(0).port(), addresses.get(1).port()));
        start();
    }

    TcpProxy address() {
        return addresses.get(primary);
    }

    void start() {
        server = start(primary);
    }

    void stop() throws IOException {
        server.close();
        address().pointAt(0);
    }

    /** Its watchdog starts it again, through crash recovery. */
    void killAndRestart() throws IOException {
        kill();
        awaitRunning();
    }

    /** The standby is cut off before the primary dies, so one that was not synchronous would lack answered commits. */
    void failOver(Faults.Step whileReplicating) throws Exception {
        int other = 1 - primary;
        try (TcpProxy replication = new TcpProxy()) {
            replication.pointAt(portOf(server));
            EmbeddedDatabase standby =
                    Servers.stoppedAtExit(Standby.of(address().port(), replication.port(), home(other)));
            addresses.get(other).pointAt(portOf(standby));
            JdbcTemplate sql = database.sql();
            database.requireStandby("*");
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> sql.queryForObject(
                            "select count(*) = 1 from pg_stat_replication where sync_state = 'sync' and state = 'streaming'",
                            Boolean.class));
            whileReplicating.run();

            replication.pointAt(0);
            sql.execute("select pg_terminate_backend(pid) from pg_stat_replication");
            awaitACommitThatWaits();
            kill();
            stop();
            assertThat(new TestDatabase(standby.getJdbcUrl())
                            .sql()
                            .queryForObject("select pg_promote()", Boolean.class))
                    .isTrue();
            server = standby;
            primary = other;
        }
    }

    /** Every commit is written, and then waits for a standby that does not come. */
    void withAbsentStandby(Faults.Step meanwhile) throws Exception {
        database.requireStandby("absent");
        awaitACommitThatWaits();
        meanwhile.run();
        database.requireStandby("");
    }

    private void awaitACommitThatWaits() {
        await().until(() -> database.sql()
                .queryForObject(
                        "select exists (select from pg_stat_activity where wait_event = 'SyncRep')", Boolean.class));
    }

    /** Tables cannot grow. With {@code logToo} the log needs a new file as well, which stops the server unless it has one spare. */
    void withFullDisk(boolean logToo, Faults.Step meanwhile) throws Exception {
        FileStore store = Files.getFileStore(disk);
        resize("size=" + (store.getTotalSpace() - store.getUsableSpace() + (40 << 20)));
        Path ballast = disk.resolve("ballast");
        assertThatThrownBy(() -> Files.write(ballast, new byte[100 << 20])).isInstanceOf(IOException.class);
        if (logToo) {
            try {
                database.sql().execute("select pg_switch_wal()");
            } catch (DataAccessException stopped) {
                // That is the fault.
            }
        }
        meanwhile.run();
        Files.delete(ballast);
        resize(ROOMY);
        awaitRunning();
    }

    private void resize(String size) throws IOException, InterruptedException {
        Programs.run("mount", "-o", "remount," + size, disk.toString());
    }

    private void kill() throws IOException {
        ProcessHandle postmaster = ProcessHandle.of(
                        Long.parseLong(Files.readAllLines(home(primary).resolve("postgres/postmaster.pid"))
                                .get(0)))
                .orElseThrow();
        Stream.concat(Stream.of(postmaster), postmaster.children()).toList().forEach(ProcessHandle::destroyForcibly);
    }

    private void awaitRunning() {
        await().atMost(Duration.ofMinutes(1)).ignoreExceptions().until(() -> {
            server.restartIfDead();
            return database.sql().queryForObject("select true", Boolean.class);
        });
    }

    private EmbeddedDatabase start(int which) {
        EmbeddedDatabase started = Servers.stoppedAtExit(TestPostgres.start(home(which)));
        addresses.get(which).pointAt(portOf(started));
        return started;
    }

    private Path home(int which) {
        return disk.resolve("server-" + which);
    }

    @Override
    public void close() throws IOException {
        stop();
        for (TcpProxy address : addresses) {
            address.close();
        }
    }
}
