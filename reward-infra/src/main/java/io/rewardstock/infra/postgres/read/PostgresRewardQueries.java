package io.rewardstock.infra.postgres.read;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.flatMapping;
import static java.util.stream.Collectors.groupingBy;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.catalog.Edit;
import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.job.EndingSweep;
import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.query.RewardQueries;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.infra.postgres.project.PostgresEndings;
import io.rewardstock.infra.postgres.rows.Cursors;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.StoredJson;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Component;

@Component
class PostgresRewardQueries implements RewardQueries {
    private record Listed(UUID rewardId, long position) {}

    private final JdbcTemplate jdbc;
    private final CatalogReader catalogs;
    private final PostgresEndings endings;
    private final Clock clock;

    PostgresRewardQueries(JdbcTemplate jdbc, CatalogReader catalogs, PostgresEndings endings, Clock clock) {
        this.endings = endings;
        this.jdbc = jdbc;
        this.catalogs = catalogs;
        this.clock = clock;
    }

    @Override
    public Outcome<RewardView> find(ProjectScope scope, UUID rewardId) {
        return found(rewardId, views(scope, List.of(rewardId))).map(this::counted);
    }

    @Override
    public Page<RewardView> list(ProjectScope scope, @Nullable String after, int limit) {
        return page(scope, after, limit).map(this::counted);
    }

    @Override
    public List<RewardView> offered(UUID projectId, int limit) {
        return page(ProjectScope.ALL.narrowedTo(projectId), null, limit).items();
    }

    private RewardView counted(RewardView reward) {
        if (reward.ending() == null) {
            return reward;
        }
        PostgresEndings.Progress progress = endings.progress(EndingSweep.Backlog.Unfinished.ofReward(
                reward.rewardId(), reward.ending().refundRedeemed()));
        return reward.withProgress(progress.remaining(), progress.skipped());
    }

    private Page<RewardView> page(ProjectScope scope, @Nullable String after, int limit) {
        long from = Cursors.position(after);
        RowMapper<Listed> mapper = (row, n) -> new Listed(Sql.id(row, "id"), row.getLong("position"));
        String select = Cursors.sized(
                "select id, position, 500 + coalesce(octet_length(description), 0) + coalesce(octet_length(metadata), 0) + case when option_count = 0 then 0 else"
                        + " (select sum(300 + octet_length(name) + coalesce(octet_length(metadata), 0) + coalesce(length(draws), 0)) from reward_option o where o.reward_id = reward.id and not o.deleted) end as size from reward"
                        + " where not deleted" + ProjectRows.within(scope, "project_id")
                        + " and position > ? order by position limit ?",
                "position");
        Object[] values = ProjectRows.values(scope, from, limit + 1);
        Page<UUID> page = jdbc.query(
                        select, Cursors.page(limit, mapper, last -> Long.toString(last.position())), values)
                .map(Listed::rewardId);
        return new Page<>(views(scope, page.items()), page.next());
    }

    @Override
    public Outcome<Page<Edit>> history(ProjectScope scope, UUID rewardId, @Nullable String after, int limit) {
        return find(scope, rewardId)
                .map(reward -> jdbc.query(
                        Cursors.sized(
                                "select revision, at, actor, changes, octet_length(changes::text) as size from reward_edit where reward_id = ? and revision > ? order by revision limit ?",
                                "revision"),
                        Cursors.page(
                                limit,
                                (row, n) -> new Edit(
                                        Sql.instant(row, "at"),
                                        row.getString("actor"),
                                        row.getInt("revision"),
                                        StoredJson.read(row.getString("changes"), Edit.FieldChange[].class)),
                                last -> Integer.toString(last.revision())),
                        rewardId,
                        Cursors.position(after),
                        limit + 1));
    }

    @Override
    public Map<UUID, List<String>> accessibleSeats(List<ReservedItem> items) {
        Map<UUID, List<String>> seats = items.stream()
                .filter(item -> !item.seats().isEmpty())
                .collect(groupingBy(
                        ReservedItem::rewardId, flatMapping(item -> item.seats().stream(), Collectors.toList())));
        if (!seats.isEmpty()) {
            Catalog catalog = catalogs.read(ProjectScope.ALL, List.copyOf(seats.keySet()));
            seats.replaceAll((rewardId, labels) -> {
                Reward hall = catalog.reward(rewardId);
                SeatPlan plan = hall == null || !hall.restrictsSeats() ? null : catalog.plan(hall);
                return labels.stream()
                        .filter(label -> plan != null && plan.has(label) && plan.accessible(label))
                        .toList();
            });
        }
        return seats;
    }

    @Override
    public long waitingInAllRooms() {
        return requireNonNull(
                jdbc.queryForObject("select coalesce(sum(waiting), 0) from reward where has_waiters", Long.class));
    }

    private List<RewardView> views(ProjectScope scope, List<UUID> rewardIds) {
        Catalog catalog = catalogs.read(scope, rewardIds);
        Instant now = clock.instant();
        return rewardIds.stream()
                .map(catalog::reward)
                .filter(Objects::nonNull)
                .map(reward -> RewardView.of(catalog, reward, now))
                .toList();
    }

    private static <T> Outcome<T> found(UUID rewardId, List<T> rows) {
        return rows.isEmpty() ? Refusal.rewardNotFound(rewardId).outcome() : Outcome.of(rows.get(0));
    }
}
