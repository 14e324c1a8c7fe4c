package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Slow;
import io.rewardstock.infra.embedded.EmbeddedDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

@Slow
class EmbeddedPasswordTest {
    @Test
    void aNewFolderAndAnOldOneAskForAPasswordThatOnlyTheirOwnerCanRead() throws Exception {
        Path folder = Servers.folder();
        try (EmbeddedDatabase fresh = new EmbeddedDatabase(folder)) {
            assertAsksForPassword(fresh, folder);
            sql(fresh, fresh.getPassword())
                    .execute("create table kept as select 7 as n; alter role postgres password null");
        }
        // As earlier releases left it.
        Files.delete(folder.resolve("postgres.password"));
        Files.writeString(folder.resolve("postgres/pg_hba.conf"), "host all all 127.0.0.1/32 trust\n");

        try (EmbeddedDatabase old = new EmbeddedDatabase(folder)) {
            assertAsksForPassword(old, folder);
            assertThat(sql(old, old.getPassword()).queryForObject("select n from kept", Integer.class))
                    .isEqualTo(7);
        }
    }

    private static void assertAsksForPassword(EmbeddedDatabase server, Path folder) throws IOException {
        assertThatThrownBy(() -> sql(server, "guess").execute("select"))
                .rootCause()
                .hasMessageContaining("password authentication failed");
        Path file = folder.resolve("postgres.password");
        assertThat(file).hasContent(server.getPassword());
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(Files.readString(folder.resolve("postgres.log"))).doesNotContain(server.getPassword());
    }

    private static JdbcTemplate sql(EmbeddedDatabase server, String password) {
        return new JdbcTemplate(new DriverManagerDataSource(server.getJdbcUrl(), "postgres", password));
    }
}
