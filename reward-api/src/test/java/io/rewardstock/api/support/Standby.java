package io.rewardstock.api.support;

import io.rewardstock.infra.embedded.EmbeddedDatabase;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.util.FileSystemUtils;

/** A streaming replica of an embedded PostgreSQL. */
public final class Standby {
    private Standby() {}

    /** It is copied from one port, and then follows the other. */
    public static EmbeddedDatabase of(int copiedPort, int followedPort, Path home)
            throws IOException, InterruptedException {
        Path copy = home.resolve("postgres");
        FileSystemUtils.deleteRecursively(copy);
        Programs.run(
                Programs.requirePostgres17("pg_basebackup"),
                "--dbname=postgresql://postgres@127.0.0.1:" + copiedPort,
                "--checkpoint=fast",
                "--no-sync",
                "--pgdata=" + copy);
        Files.createFile(copy.resolve("standby.signal"));
        Files.writeString(
                copy.resolve("postgresql.auto.conf"),
                "primary_conninfo = 'host=127.0.0.1 user=postgres port=" + followedPort + "'\n");
        // With these two the copy is taken for a folder that has its password, which a standby could not set.
        Files.writeString(home.resolve("postgres.password"), "not asked for");
        Files.writeString(copy.resolve("postmaster.opts"), "");
        return new EmbeddedDatabase(home);
    }

    public static int portOf(EmbeddedDatabase server) {
        return URI.create(server.getJdbcUrl().substring("jdbc:".length())).getPort();
    }
}
