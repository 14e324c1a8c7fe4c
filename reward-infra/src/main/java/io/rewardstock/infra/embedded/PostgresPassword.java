package io.rewardstock.infra.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.zonky.test.db.postgres.util.LinuxUtils;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The embedded PostgreSQL's password, in a file that only its owner can read. */
final class PostgresPassword {
    private static final String ACCESS_RULES = """
            host all         all 127.0.0.1/32 scram-sha-256
            host replication all 127.0.0.1/32 scram-sha-256
            """;

    private final Path file;
    private final String value;

    PostgresPassword(Path folder) throws IOException {
        file = folder.resolve("postgres.password");
        value = Files.exists(file)
                ? Files.readString(file).strip()
                : UUID.randomUUID().toString();
    }

    String value() {
        return value;
    }

    /** Call it while the server is stopped. The file is written last, so after a crash halfway the next start does all of it again. */
    void setIfMissing(Path programs, Path data, Path log) {
        try {
            // postmaster.opts shows that this is the cluster that the file was made for, and not one that was just
            // created.
            if (!Files.exists(file) || !Files.exists(data.resolve("postmaster.opts"))) {
                Files.writeString(
                        data.resolve("pg_hba.conf"),
                        ACCESS_RULES,
                        StandardOpenOption.TRUNCATE_EXISTING,
                        StandardOpenOption.SYNC);
                alterRole(programs, data, log);
                Path draft = Files.createTempFile(file.getParent(), "password", null);
                Files.writeString(draft, value, StandardOpenOption.SYNC);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** In single-user mode, which opens no port. PostgreSQL refuses to run as root, so root runs it as the library does. */
    private void alterRole(Path programs, Path data, Path log) throws IOException {
        List<String> command = new ArrayList<>(LinuxUtils.isUnshareAvailable() ? List.of("unshare", "-U") : List.of());
        try (Stream<Path> found = Files.find(programs, 3, (path, attributes) -> path.endsWith("bin/postgres"))) {
            command.add(found.max(Comparator.comparingLong(path -> path.toFile().lastModified()))
                    .orElseThrow()
                    .toString());
        }
        command.addAll(List.of(
                "--single",
                "-D",
                data.toString(),
                "-c",
                "exit_on_error=on",
                "-c",
                "log_min_error_statement=panic",
                "postgres"));
        Process postgres = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
        try (OutputStream statements = postgres.getOutputStream()) {
            statements.write(("alter role postgres password '" + value.replace("'", "''") + "'\n").getBytes(UTF_8));
        }
        if (postgres.onExit().join().exitValue() != 0) {
            throw new IOException("Its password could not be set");
        }
    }
}
