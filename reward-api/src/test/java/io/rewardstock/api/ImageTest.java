package io.rewardstock.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What can be known of the Dockerfile and the Compose file without a container engine. */
class ImageTest {
    private static final Path ROOT = Path.of("..");

    @Test
    void eachStepOfTheDockerfileFindsItsFilesInTheBuildContext() throws IOException {
        List<String> ignoreRules = Files.readAllLines(ROOT.resolve(".dockerignore"));
        List<Path> needed = new ArrayList<>(List.of(Path.of("pom.xml")));
        for (String module : matches("<module>(.*)</module>", "pom.xml")) {
            needed.add(Path.of(module, "pom.xml"));
            try (Stream<Path> sources = Files.walk(ROOT.resolve(module + "/src/main"))) {
                sources.filter(Files::isRegularFile).map(ROOT::relativize).forEach(needed::add);
            }
        }
        List<String> named = matches(" /source/(\\S+)", "Dockerfile");
        named.stream().filter(path -> !path.contains("/target/")).map(Path::of).forEach(needed::add);

        assertThat(named).contains("prepare");
        assertThat(needed).allMatch(file -> Files.exists(ROOT.resolve(file)) && inContext(ignoreRules, file));
        assertThat(Stream.of("data/postgres/PG_VERSION", ".env", "reward-api/target/reward-stock.jar"))
                .noneMatch(file -> inContext(ignoreRules, Path.of(file)));
    }

    @Test
    void composesOneBrokerCanKeepOffsetsAndTransactions() throws IOException {
        assertThat(matches("KAFKA_(\\w+(?:FACTOR|ISR)): 1\n", "docker-compose.yml"))
                .contains(
                        "OFFSETS_TOPIC_REPLICATION_FACTOR",
                        "TRANSACTION_STATE_LOG_REPLICATION_FACTOR",
                        "TRANSACTION_STATE_LOG_MIN_ISR");
    }

    @Test
    void aWindowsCheckoutKeepsTheScriptsLineEndings() throws IOException {
        assertThat(Files.readAllLines(ROOT.resolve(".gitattributes"))).contains("* text=auto eol=lf");
    }

    /** The last rule that matches the file, or a folder above it, decides. */
    private static boolean inContext(List<String> rules, Path file) {
        boolean included = true;
        for (String rule : rules) {
            PathMatcher pattern = FileSystems.getDefault().getPathMatcher("glob:" + rule.replaceFirst("^!", ""));
            if (Stream.iterate(file, Objects::nonNull, Path::getParent).anyMatch(pattern::matches)) {
                included = rule.startsWith("!");
            }
        }
        return included;
    }

    private static List<String> matches(String pattern, String file) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(ROOT.resolve(file)))
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
