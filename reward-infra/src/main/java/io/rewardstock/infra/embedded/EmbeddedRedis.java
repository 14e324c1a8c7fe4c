package io.rewardstock.infra.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.settings.CannotStartException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import redis.embedded.core.ExecutableProvider;

/** A real Redis, started again if it dies. It saves nothing, since nothing in it needs to last. */
public final class EmbeddedRedis implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(EmbeddedRedis.class);

    private final Path folder;
    private final ServerProcess daemon;
    private final int port;
    private final String password;
    private final Availability availability = new Availability("The embedded Redis");
    private boolean wanted;

    /** The bundled program does not run everywhere. Unless Redis is {@code needed}, the service then goes without. */
    public EmbeddedRedis(Path dataFolder, boolean needed, String password) throws IOException, InterruptedException {
        this.password = password;
        folder = dataFolder.resolve("redis");
        // Named after the folder, so that a copy of the folder does not claim the original's server.
        daemon = new ServerProcess(
                folder.resolve(Integer.toHexString(folder.toString().hashCode()) + ".pid"), lines -> true);
        port = ServerProcess.freePort();
        try {
            start();
            wanted = true;
            log.info("Embedded Redis is at 127.0.0.1:{}", port);
        } catch (IOException | RuntimeException failure) {
            String sentence = "The embedded Redis did not start: " + failure.getMessage()
                    + ". Install redis-server, or set spring.data.redis.host.";
            if (needed) {
                throw new CannotStartException(sentence);
            }
            log.warn("{} Only the redis profile and the seat gate need it, so the service goes on without.", sentence);
        }
    }

    public synchronized boolean running() {
        return wanted;
    }

    public String password() {
        return password;
    }

    public int port() {
        return port;
    }

    private void start() throws IOException, InterruptedException {
        Files.createDirectories(folder);
        daemon.stop();
        Path logFile = folder.resolve("redis.log");
        // The dash has it read settings from its input, where no other user of the machine can see them.
        Process starter = new ProcessBuilder(
                        program(),
                        "-",
                        "--port",
                        Integer.toString(port),
                        "--bind",
                        "127.0.0.1",
                        "--save",
                        "",
                        "--daemonize",
                        "yes",
                        "--pidfile",
                        daemon.pidFile().getFileName().toString(),
                        "--logfile",
                        "redis.log")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(logFile.toFile()))
                .start();
        try (OutputStream settings = starter.getOutputStream()) {
            settings.write(("requirepass " + password + "\n").getBytes(UTF_8));
        }
        if (starter.waitFor() != 0 || !daemon.await(true)) {
            throw new IOException("see " + logFile);
        }
    }

    /** One on the PATH is likely to be newer than the bundled 6.2. */
    private String program() throws IOException {
        for (String directory : requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1)) {
            for (String name : List.of("redis-server", "valkey-server")) {
                Path candidate = Path.of(directory, name);
                if (candidate.isAbsolute() && Files.isExecutable(candidate)) {
                    return candidate.toString();
                }
            }
        }
        return ExecutableProvider.newJarResourceProvider(folder.toFile()).get().getAbsolutePath();
    }

    @Scheduled(fixedDelay = 1_000)
    synchronized void restartIfDead() {
        if (wanted && daemon.running().isEmpty() && ServerProcess.isFree(port)) {
            availability.failed("it has stopped and is being started again");
            try {
                start();
                availability.worked();
            } catch (IOException failure) {
                availability.failed(failure);
            } catch (InterruptedException closing) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public synchronized void close() throws IOException {
        wanted = false;
        try {
            daemon.stop();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
