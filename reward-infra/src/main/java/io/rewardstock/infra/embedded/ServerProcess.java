package io.rewardstock.infra.embedded;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A server that runs outside this process's group, so that Ctrl-C reaches the service first. It is known by its pid file. */
record ServerProcess(Path pidFile, Predicate<List<String>> writtenHere) {
    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.isBound();
        } catch (IOException inUse) {
            return false;
        }
    }

    /** A process that began after the file was written has only inherited the pid, and a copied file names another folder's server. */
    Optional<ProcessHandle> running() {
        try {
            List<String> lines = Files.readAllLines(pidFile);
            Instant written = Files.getLastModifiedTime(pidFile).toInstant().plusSeconds(2);
            return lines.isEmpty() || !writtenHere.test(lines)
                    ? Optional.empty()
                    : ProcessHandle.of(Long.parseLong(lines.get(0).strip()))
                            .filter(process -> process.info()
                                            .command()
                                            .filter(command -> command.matches(".*(postgres|redis|valkey).*"))
                                            .isPresent()
                                    && process.info()
                                            .startInstant()
                                            .filter(written::isAfter)
                                            .isPresent());
        } catch (IOException | NumberFormatException noServer) {
            return Optional.empty();
        }
    }

    /** Also ends a server that a killed service left behind. */
    void stop() throws IOException, InterruptedException {
        running().ifPresent(ProcessHandle::destroy);
        if (!await(false)) {
            running().ifPresent(ProcessHandle::destroyForcibly);
            await(false);
        }
        Files.deleteIfExists(pidFile);
    }

    /** Returns whether the server came to be running, or not running, in time. */
    boolean await(boolean wanted) throws InterruptedException {
        long deadline = System.nanoTime() + TIMEOUT.toNanos();
        while (running().isPresent() != wanted) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            Thread.sleep(20);
        }
        return true;
    }
}
