package io.rewardstock.api.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Servers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class SchemaFileTest {
    @Test
    void theCommittedSchemaIsWhatTheMigrationsMake() throws Exception {
        JdbcTemplate sql = Servers.newDatabase().sql();
        Flyway.configure()
                .configuration(Map.of("flyway.postgresql.transactional.lock", "false"))
                .dataSource(sql.getDataSource())
                .load()
                .migrate();
        String schema =
                "-- Generated from the migrations by SchemaFileTest. architecture.md says what each table holds.\n\n"
                        + String.join(
                                "\n\n",
                                sql.queryForList(
                                        Files.readString(Path.of("src/test/resources/print-schema.sql")), String.class))
                        + "\n";
        Files.writeString(Path.of("target/schema.sql"), schema);

        assertThat(Path.of("../docs/schema.sql"))
                .as("If the change is meant, copy reward-api/target/schema.sql to docs/")
                .content(UTF_8)
                .isEqualTo(schema);
    }
}
