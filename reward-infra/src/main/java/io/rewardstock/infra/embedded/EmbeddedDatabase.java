package io.rewardstock.infra.embedded;

import io.rewardstock.infra.health.Repeater;
import io.rewardstock.infra.settings.CannotStartException;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;

/** A real PostgreSQL with durable commits, started again if it dies. */
public final class EmbeddedDatabase implements JdbcConnectionDetails, AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(EmbeddedDatabase.class);

    private final Path folder;
    private final Path data;
    private final Daemon daemon;
    private final int port;
    private final Repeater watchdog;
    private EmbeddedPostgres server;

    public EmbeddedDatabase(Path folder) {
        this.folder = folder;
        data = folder.resolve("postgres");
        daemon = new Daemon(data.resolve("postmaster.pid"), lines -> lines.contains(data.toString()));
        try {
            port = Daemon.freePort();
            server = start();
        } catch (IOException | InterruptedException | IllegalStateException failure) {
            throw new CannotStartException("The embedded PostgreSQL did not start in reward.data-dir; see " + logFile()
                    + ". " + failure.getMessage());
        }
        log.info("Embedded PostgreSQL is at {}, with its data in {}", getJdbcUrl(), data);
        watchdog = new Repeater("postgres watchdog", Duration.ofSeconds(1), this::restartIfDead);
    }

    @Override
    public String getJdbcUrl() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    @Override
    public String getUsername() {
        return "postgres";
    }

    @Override
    public String getPassword() {
        return "";
    }

    private EmbeddedPostgres start() throws IOException, InterruptedException {
        daemon.stop();
        // The library opens its working folder to all users, so that folder goes inside a private one.
        Path programs = Files.createDirectories(folder.resolve("programs"));
        Files.setPosixFilePermissions(programs, PosixFilePermissions.fromString("rwx------"));
        ProcessBuilder.Redirect toLog =
                ProcessBuilder.Redirect.appendTo(logFile().toFile());
        return EmbeddedPostgres.builder()
                .setOverrideWorkingDirectory(programs.resolve("postgres").toFile())
                .setDataDirectory(data)
                .setCleanDataDirectory(false)
                .setRegisterShutdownHook(false)
                .setPort(port)
                .setPGStartupWait(Duration.ofMinutes(2))
                .setOutputRedirector(toLog)
                .setErrorRedirector(toLog)
                .setLocaleConfig("locale", "C")
                // The library turns both off, which suits tests and would lose answered reservations.
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                .setServerConfig("shared_buffers", "512MB")
                .setServerConfig("max_wal_size", "4GB")
                .setServerConfig("log_checkpoints", "off")
                .setServerConfig("log_min_error_statement", "panic")
                .start();
    }

    private Path logFile() {
        return folder.resolve("postgres.log");
    }

    private void restartIfDead() {
        if (daemon.running().isEmpty() && Daemon.isFree(port)) {
            log.warn("The embedded PostgreSQL has stopped; starting it again. Its log is {}", logFile());
            try {
                server.close();
                server = start();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            } catch (InterruptedException closing) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public void close() throws IOException {
        watchdog.close();
        server.close();
    }
}
