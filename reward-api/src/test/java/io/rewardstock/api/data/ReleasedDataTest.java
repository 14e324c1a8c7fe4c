package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.TestDatabase;
import java.io.File;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.json.JsonMapper;

/** Each folder of src/test/resources/released is a database as a release left it. They are never edited. */
class ReleasedDataTest {
    static Stream<File> releases() {
        return Stream.of(new File("src/test/resources/released").listFiles());
    }

    static TestDatabase load(File release) throws Exception {
        TestDatabase database = Servers.newDatabase();
        // Lines that begin with a backslash are for psql.
        database.sql()
                .execute(Files.readString(release.toPath().resolve("dump.sql")).replaceAll("(?m)^\\\\.*", ""));
        return database;
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itOpensWholeAndSellsOn(File release) throws Exception {
        assertOpensWhole(release, load(release));
    }

    static void assertOpensWhole(File release, TestDatabase database) {
        MovableClock clock = new MovableClock();

        try (Node node = new Node(database, clock)) {
            EveryFeature.verify(
                    JsonMapper.shared().readValue(new File(release, "answers.json"), EveryFeature.Notes.class),
                    node,
                    clock);

            long billed = node.api().get("/internal/billing?limit=1000").ok().each("/items", "amount").stream()
                    .mapToLong(Long::parseLong)
                    .sum();
            assertThat(billed)
                    .isPositive()
                    .isEqualTo(database.sql()
                            .queryForObject(
                                    "select sum((item ->> 'itemAmount')::bigint) from reservation, json_array_elements(items) item where status = 'CONFIRMED'",
                                    Long.class));
        }
    }
}
