package io.rewardstock.infra.postgres.project;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.job.EndingSweep;
import io.rewardstock.domain.pool.PoolView;
import io.rewardstock.domain.project.Currencies;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.query.ProjectQueries;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.infra.postgres.rows.Cursors;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.settings.Settings;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Component;

@Component
class PostgresProjectQueries implements ProjectQueries {
    private static final String PROJECTS =
            "select id, position, name, currency, outcome, pay_by, ended_at, refund_redeemed, not ("
                    + PostgresEndings.PROJECT_UNFINISHED
                    + ") and skipped = 0 as settled, revision, 0 as size from project where deletion_began_at is null";

    private record Listed<T>(long position, T value) {}

    /** Its ending's counts are still to be taken unless it is {@code settled}, with nothing skipped. */
    private record Stored(
            UUID id,
            @Nullable String name,
            @Nullable String currency,
            @Nullable Ending ending,
            boolean settled,
            int revision) {}

    private final JdbcTemplate jdbc;
    private final PostgresEndings endings;
    private final String defaultCurrency;

    PostgresProjectQueries(JdbcTemplate jdbc, PostgresEndings endings, Settings settings) {
        this.jdbc = jdbc;
        this.endings = endings;
        this.defaultCurrency = settings.pages().currency();
    }

    @Override
    public Outcome<ProjectView> find(ProjectScope scope, UUID projectId) {
        List<Stored> rows = jdbc.query(
                PROJECTS + ProjectRows.within(scope, "id") + " and id = ?",
                (row, n) -> read(row),
                ProjectRows.values(scope, projectId));
        return rows.isEmpty() ? Refusal.projectNotFound(projectId).outcome() : Outcome.of(view(rows.get(0)));
    }

    @Override
    public Page<ProjectView> list(ProjectScope scope, @Nullable String after, int limit) {
        return page(PROJECTS + ProjectRows.within(scope, "id"), scope, after, limit, (row, n) -> read(row))
                .map(this::view);
    }

    @Override
    public Heading heading(UUID projectId) {
        Stored project = jdbc.query(PROJECTS + " and id = ?", (row, n) -> read(row), projectId).stream()
                .findFirst()
                .orElse(new Stored(projectId, null, null, null, false, 0));
        String currency = requireNonNullElse(project.currency(), defaultCurrency);
        return new Heading(
                project.name(),
                currency,
                Currencies.digits(currency),
                project.ending(),
                jdbc
                        .query(ProjectRows.POOLS + " and project_id = ?", (row, n) -> ProjectRows.pool(row), projectId)
                        .stream()
                        .collect(toMap(
                                PoolView::poolId,
                                pool -> new PoolHeading(
                                        pool.terms().name(), pool.terms().purchaseLimitPerPerson()))));
    }

    @Override
    public Map<UUID, String> stamps(Collection<UUID> projectIds) {
        return Sql.map(jdbc, """
                select wanted, concat_ws(' ', (select row(name, currency, outcome) from project where id = wanted),
                    (select sum(version + 1) from reward where project_id = wanted), (select sum(version + 1) from pool where project_id = wanted))
                from unnest(?::uuid[]) wanted""", (row, n) -> Map.entry(Sql.id(row, "wanted"), row.getString(2)), Sql.ids(projectIds));
    }

    @Override
    public Outcome<PoolView> pool(ProjectScope scope, UUID poolId) {
        List<PoolView> rows = jdbc.query(
                ProjectRows.POOLS + ProjectRows.within(scope, "project_id") + " and id = ?",
                (row, n) -> ProjectRows.pool(row),
                ProjectRows.values(scope, poolId));
        return rows.isEmpty() ? Refusal.poolNotFound(poolId).outcome() : Outcome.of(rows.get(0));
    }

    @Override
    public Page<PoolView> pools(ProjectScope scope, @Nullable String after, int limit) {
        return page(
                ProjectRows.POOLS + ProjectRows.within(scope, "project_id"),
                scope,
                after,
                limit,
                (row, n) -> ProjectRows.pool(row));
    }

    private <T> Page<T> page(
            String select, ProjectScope scope, @Nullable String after, int limit, RowMapper<T> mapper) {
        return jdbc.query(
                        Cursors.sized(select + " and position > ? order by position limit ?", "position"),
                        Cursors.page(
                                limit,
                                (row, n) -> new Listed<>(row.getLong("position"), mapper.mapRow(row, n)),
                                last -> Long.toString(last.position())),
                        ProjectRows.values(scope, Cursors.position(after), limit + 1))
                .map(Listed::value);
    }

    private ProjectView view(Stored project) {
        Ending ending = project.ending();
        EndingView shown = null;
        if (ending != null) {
            PostgresEndings.Progress progress = project.settled()
                    ? new PostgresEndings.Progress(0, 0)
                    : endings.progress(EndingSweep.Backlog.Unfinished.ofProject(project.id(), ending));
            shown = new EndingView(
                    ending.outcome(),
                    ending.payBy(),
                    ending.endedAt(),
                    ending.refundRedeemed(),
                    progress.remaining(),
                    progress.skipped());
        }
        return new ProjectView(
                project.id(),
                project.name(),
                requireNonNullElse(project.currency(), defaultCurrency),
                shown,
                project.revision());
    }

    private static Stored read(ResultSet row) throws SQLException {
        return new Stored(
                Sql.id(row, "id"),
                row.getString("name"),
                row.getString("currency"),
                ProjectRows.ending(row),
                row.getBoolean("settled"),
                row.getInt("revision"));
    }
}
