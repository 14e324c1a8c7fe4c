package io.rewardstock.infra.embedded;

import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.settings.CannotStartException;
import io.zonky.test.db.postgres.embedded.DefaultPostgresBinaryResolver;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import io.zonky.test.db.postgres.embedded.PgBinaryResolver;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.scheduling.annotation.Scheduled;

/** A real PostgreSQL with durable commits, started again if it dies. */
public final class EmbeddedDatabase implements JdbcConnectionDetails, AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(EmbeddedDatabase.class);

    private final Path folder;
    private final Path data;
    private final ServerProcess daemon;
    private final int port;
    private final PostgresPassword password;
    private final Availability availability = new Availability("The embedded PostgreSQL");
    /** The library unpacks its programs once for each resolver, so with this one they are in this folder. */
    @SuppressWarnings("UnnecessaryMethodReference")
    private final PgBinaryResolver binaries = DefaultPostgresBinaryResolver.INSTANCE::getPgBinary;

    private boolean closed;
    private EmbeddedPostgres server;

    public EmbeddedDatabase(Path folder) {
        this.folder = folder;
        data = folder.resolve("postgres");
        daemon = new ServerProcess(data.resolve("postmaster.pid"), lines -> lines.contains(data.toString()));
        try {
            port = ServerProcess.freePort();
            password = new PostgresPassword(folder);
            server = start();
        } catch (IOException | UncheckedIOException | InterruptedException | IllegalStateException failure) {
            throw new CannotStartException("The embedded PostgreSQL did not start in reward.data-dir; see " + logFile()
                    + ". " + failure.getMessage());
        }
        log.info("Embedded PostgreSQL is at {}, with its data in {}", getJdbcUrl(), data);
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
        return password.value();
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
                .setPgBinaryResolver(binaries)
                .setDataDirectory(data)
                .setCleanDataDirectory(false)
                .setRegisterShutdownHook(false)
                .setPort(port)
                .setDataDirectoryCustomizer(
                        same -> password.setIfMissing(programs.resolve("postgres"), data, logFile()))
                .setConnectConfig("password", password.value())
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

    @Scheduled(fixedDelay = 1_000)
    public synchronized void restartIfDead() {
        if (closed || daemon.running().isPresent() || !ServerProcess.isFree(port)) {
            return;
        }
        availability.failed("it has stopped and is being started again; its log is " + logFile());
        FutureTask<EmbeddedPostgres> starting = new FutureTask<>(this::start);
        Thread starter = new Thread(starting, "postgres restart");
        try {
            server.close();
            starter.start();
            // If the server dies again, as on a disk that is still full, the library would wait for its whole timeout.
            for (int missing = 0; starter.isAlive(); starter.join(500)) {
                missing = daemon.running().isPresent() ? 0 : missing + 1;
                if (missing > 8) {
                    starter.interrupt();
                }
            }
            server = starting.get();
            daemon.running().ifPresent(process -> availability.worked());
        } catch (IOException | ExecutionException failure) {
            availability.failed(failure);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        server.close();
    }
}
