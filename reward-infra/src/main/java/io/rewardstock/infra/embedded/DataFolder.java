package io.rewardstock.infra.embedded;

import io.rewardstock.infra.settings.CannotStartException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The embedded servers' folder, locked for as long as this process lives. The system frees the lock after a crash. */
final class DataFolder implements AutoCloseable {
    private final Path path;
    private final FileChannel lock;

    DataFolder(String setting) {
        try {
            path = Files.createDirectories(Path.of(setting)).toRealPath();
            lock = FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                throw new CannotStartException(
                        "The data folder " + path
                                + " is in use by another Reward Stock. Stop that one, or set reward.data-dir to another folder.");
            }
        } catch (IOException | InvalidPathException failure) {
            throw new CannotStartException(
                    "reward.data-dir must be a folder that can be written to, and " + setting + " is not: " + failure);
        }
    }

    Path path() {
        return path;
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
