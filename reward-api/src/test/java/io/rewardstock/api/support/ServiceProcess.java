package io.rewardstock.api.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The packaged jar as a process of its own, run from an empty folder. */
public final class ServiceProcess implements AutoCloseable {
    private final Path folder = Servers.folder();
    private final Path log = folder.resolve("service.log");
    private final Api api = new Api(Programs.freePort());
    private final List<String> command = new ArrayList<>();
    private volatile Process process;

    public ServiceProcess(List<String> settings) throws IOException {
        this(
                List.of("-jar", jar()),
                Stream.concat(Stream.of("--reward.warm-up.length=500ms"), settings.stream())
                        .toList());
    }

    public static String jar() {
        return Path.of(System.getProperty("service.jar", "target/reward-stock.jar"))
                .toAbsolutePath()
                .toString();
    }

    /** {@code program} is the JVM's own arguments, ending in what to run. */
    public ServiceProcess(List<String> program, List<String> settings) throws IOException {
        // Only the quick compiler: these processes are started often and measured never.
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC"));
        command.addAll(program);
        command.add("--server.port=" + api.port());
        command.addAll(settings);
        Servers.stoppedAtExit(this).launch();
    }

    public void launch() throws IOException {
        process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
    }

    /** Waits until the port answers, whatever the health. */
    public ServiceProcess awaitListening() {
        return awaitListening(Duration.ofMinutes(3));
    }

    public ServiceProcess awaitListening(Duration limit) {
        await().atMost(limit)
                .failFast(() -> assertThat(process.isAlive()).as(this::log).isTrue())
                .ignoreException(UncheckedIOException.class)
                .until(() -> api.get("/actuator/health").status() > 0);
        return this;
    }

    public int awaitExit() throws InterruptedException {
        assertThat(process.waitFor(2, TimeUnit.MINUTES)).as(this::log).isTrue();
        return process.exitValue();
    }

    public Api api() {
        return api;
    }

    public String log() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public void signal(String signal) throws IOException, InterruptedException {
        Programs.signal(signal, process.pid());
    }

    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().completeOnTimeout(process, 1, TimeUnit.MINUTES).join().destroyForcibly();
    }
}
