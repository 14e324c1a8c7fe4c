package io.rewardstock.api.data;

import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.FeedReader;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Server;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** Runs the commands of docs/operations.md. It also leaves, in target/released, the fixture for a new release. */
@Slow
class BackupTest {

    @Test
    void aRestoredDumpServesAsTheOriginalDidAndRefusesACursorFromAfterIt() throws Exception {
        String dump = Programs.requirePostgres17("pg_dump");
        Path out = Files.createDirectories(Path.of("target/released"));
        TestDatabase original = Servers.newDatabase();
        TestDatabase copy = Servers.newDatabase();
        MovableClock clock = new MovableClock();
        EveryFeature.Notes notes;
        String lateCursor;
        try (Node node = new Node(original, clock)) {
            notes = EveryFeature.build(node, clock);
            Programs.run(dump, "--format=custom", "--file=" + out.resolve("reward.dump"), address(original));
            Programs.run(dump, "--inserts", "--no-owner", "--file=" + out.resolve("dump.sql"), address(original));
            JsonMapper.shared().writeValue(out.resolve("answers.json"), notes);
            Funding late = new Shop(node.api()).funding();
            late.restore().ok();
            FeedReader feed = new FeedReader(node.api());
            await().until(() -> feed.readOn().toString().contains(late.id().toString()));
            lateCursor = feed.cursor();
        }

        Programs.run(
                Programs.requirePostgres17("pg_restore"),
                "--no-owner",
                "--single-transaction",
                "--dbname=" + address(copy),
                out.resolve("reward.dump").toString());

        try (Node node = new Node(copy, clock)) {
            node.api().get("/internal/events?after=" + lateCursor).invalid("after");
            EveryFeature.verify(notes, node, clock);
            node.api().get("/internal/events?after=" + lateCursor).invalid("after");
        }
    }

    @Test
    void theManualsPipeCopiesTheDataIntoPostgres15() throws Exception {
        Path programs = Path.of("/usr/lib/postgresql/15/bin");
        Programs.requireThat(
                Files.exists(programs.resolve("initdb")), "PostgreSQL 15 is missing: apt install postgresql-15");
        Programs.requirePostgres17("pg_dump");
        String data = Server.openFolder().resolve("data").toString();
        int port = Programs.freePort();
        Programs.run(Server.notAsRoot(
                programs + "/initdb",
                "--username=postgres",
                "--auth=trust",
                "--encoding=UTF8",
                "--locale=C",
                "--no-sync",
                data));
        TestDatabase original = Servers.newDatabase();
        TestDatabase older = new TestDatabase("jdbc:postgresql://127.0.0.1:" + port + "/postgres");
        MovableClock clock = new MovableClock();
        EveryFeature.Notes notes;
        try (Node node = new Node(original, clock)) {
            notes = EveryFeature.build(node, clock);
        }

        try (Server server = new Server(
                port,
                Server.notAsRoot(programs + "/postgres", "-D", data, "-h", "127.0.0.1", "-p", "" + port, "-k", ""))) {
            await().ignoreExceptions().until(() -> older.sql().queryForObject("select true", Boolean.class));
            String pipe = Files.readString(Path.of("../docs/operations.md"))
                    .replaceFirst("(?s).*```sh\n(pg_dump --no-owner .*?)```.*", "$1");
            Programs.run(
                    "env", "FROM=" + address(original), "TO=" + address(older), "bash", "-o", "pipefail", "-c", pipe);
            try (Node node = new Node(older, clock)) {
                EveryFeature.verify(notes, node, clock);
            }
        }
    }

    private static String address(TestDatabase database) {
        return database.url().replace("jdbc:postgresql://", "postgresql://postgres@");
    }
}
