package io.rewardstock.infra.postgres.access;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.query.Page;
import io.rewardstock.infra.postgres.rows.Cursors;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.settings.Scope;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** The keys that were made at run time. Of a token only its digest is kept. */
@Component
@DependsOnDatabaseInitialization
public class StoredKeys {
    private static final String SELECT =
            "select id, name, digest, scopes, project_ids, expires_at, 0 as size from access_key";

    public record StoredKey(
            String name,
            String digest,
            List<Scope> scopes,
            @Nullable List<UUID> projectIds,
            @Nullable Instant expiresAt) {}

    private final JdbcTemplate jdbc;

    StoredKeys(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** False if the name is in use. */
    public boolean add(StoredKey key) {
        List<UUID> projectIds = key.projectIds();
        Instant expiresAt = key.expiresAt();
        return jdbc.update(
                        "insert into access_key (name, digest, scopes, project_ids, expires_at) values (?, ?, ?, ?::uuid[], ?::timestamptz) on conflict do nothing",
                        key.name(),
                        key.digest(),
                        Sql.array(key.scopes()),
                        projectIds == null ? null : Sql.array(projectIds),
                        expiresAt == null ? null : Sql.time(expiresAt))
                == 1;
    }

    public boolean remove(String name) {
        return jdbc.update("delete from access_key where name = ?", name) == 1;
    }

    /** Differs after any key was made or revoked. */
    public String stamp() {
        return requireNonNull(jdbc.queryForObject(
                "select concat(count(*), ' ', sum(id)) from access_key where id > 0", String.class));
    }

    public List<StoredKey> all() {
        return jdbc.query(SELECT + " where id > 0", (row, n) -> read(row));
    }

    /** Oldest first. */
    public Page<StoredKey> list(@Nullable String after, int limit) {
        return jdbc.query(
                        Cursors.sized(SELECT + " where id > ? order by id limit ?", "id"),
                        Cursors.page(limit, (row, n) -> Map.entry(row.getString("id"), read(row)), Map.Entry::getKey),
                        Cursors.position(after),
                        limit + 1)
                .map(Map.Entry::getValue);
    }

    private static StoredKey read(ResultSet row) throws SQLException {
        java.sql.Array projectIds = row.getArray("project_ids");
        return new StoredKey(
                row.getString("name"),
                row.getString("digest"),
                Stream.of((String[]) row.getArray("scopes").getArray())
                        .map(Scope::valueOf)
                        .toList(),
                projectIds == null ? null : List.of((UUID[]) projectIds.getArray()),
                Sql.instantOrNull(row, "expires_at"));
    }
}
