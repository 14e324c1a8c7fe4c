package io.rewardstock.infra.postgres.write;

import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.reward.Counters;
import io.rewardstock.domain.reward.Hall;
import io.rewardstock.domain.reward.Metadata;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardTerms;
import io.rewardstock.domain.reward.Room;
import io.rewardstock.infra.postgres.rows.JsonColumns;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads rewards, options and pools through the pipeline, which JPA cannot, and without the texts that no rule reads. {@code RewardRowsTest} holds the two mappings together. */
final class RewardRows {

    /**
     * SQL for whether a transaction that this snapshot does not see has locked or updated the reward. That transaction's id is in
     * {@code xmax}, so asking takes no lock and writes nothing.
     */
    static final String HAS_WRITER = """
            (reward.xmax <> '0' and (age(reward.xmax) <= age(pg_snapshot_xmax(pg_current_snapshot())::xid)
                                     or reward.xmax = any(array(select pg_snapshot_xip(pg_current_snapshot())::xid))))""";

    private static final String LOCKING = " order by id for no key update";

    private static final String REWARDS = """
            select id, version, version - sales as guard, %s as has_writer, project_id, fingerprint, created_at, revision, uses_pools, deleted, held, sold,
                   name, price, total_quantity, purchase_limit_per_person, hold_seconds, opens_at, closes_at,
                   option_required, draws, add_on_to, option_count, max_active, grace_seconds, waiting, active, next_place,
                   seat_plan_id, taken_seats, blocked_seats, plan_has_terms, outcome, pay_by, ended_at, refund_redeemed,
                   cancelled_at, cancel_refunds_redeemed, project_deleted
            from reward where id = any(?::uuid[])""".formatted(HAS_WRITER);

    private static final String OPTIONS = """
            with wanted as (select id, option_count from reward where id = any(?::uuid[]) and option_count > 0)
            select id, reward_id, deleted, name, additional_price, total_quantity, held, sold, on_sale, draws, category
            from reward_option
            where reward_id = any(array(select id from wanted)) and (select sum(option_count) from wanted) <= ?
            order by reward_id, position""";

    private static final String POOLS = """
            select id, version, project_id, fingerprint, name, total_quantity, purchase_limit_per_person, revision, deleted,
                   held, sold, reward_draws, option_draws
            from pool where id = any(array(select pool_id from draw where reward_id = any(?::uuid[])))""";

    private static final JsonColumns.OfDraws DRAWS = new JsonColumns.OfDraws();
    private static final JsonColumns.OfMainRewards MAIN_REWARDS = new JsonColumns.OfMainRewards();

    /**
     * A reward, and what a sale may change in it as it was read.
     *
     * @param guard how many of its writes were not sales
     */
    record Read(
            Reward reward,
            long guard,
            boolean hasWriter,
            Counters counters,
            Room room,
            @Nullable Hall hall) {}

    private final Pipeline pipeline;
    private final Object rewardIds;
    private final String locking;
    private final int maxOptions;
    private final Map<UUID, Read> rewards = new LinkedHashMap<>();

    RewardRows(Pipeline pipeline, Collection<UUID> rewardIds, boolean lock, int maxOptions) {
        this.maxOptions = maxOptions;
        this.pipeline = pipeline;
        this.rewardIds = Sql.ids(rewardIds);
        this.locking = lock ? LOCKING : "";
    }

    Supplier<Map<UUID, Read>> askForRewards() {
        return pipeline.ask(
                REWARDS + locking,
                rewards,
                row -> {
                    Reward reward = reward(row);
                    rewards.put(
                            reward.id(),
                            new Read(
                                    reward,
                                    row.getLong("guard"),
                                    row.getBoolean("has_writer"),
                                    reward.counters(),
                                    reward.room(),
                                    reward.hall()));
                },
                rewardIds);
    }

    /** Adds them to their rewards, which must have been asked for first, and answers their counters as they were read. */
    Supplier<Map<UUID, Counters>> askForOptions() {
        Map<UUID, Counters> found = new HashMap<>();
        return pipeline.ask(
                OPTIONS,
                found,
                row -> {
                    // Under the lock each statement has its own snapshot, so this one may see a reward that was created
                    // a moment ago.
                    Read read = rewards.get(Sql.id(row, "reward_id"));
                    if (read != null) {
                        UUID id = Sql.id(row, "id");
                        Counters counters = counters(row);
                        found.put(id, counters);
                        read.reward()
                                .options()
                                .addStored(read.reward(), id, optionTerms(row), counters, row.getBoolean("deleted"));
                    }
                },
                rewardIds,
                maxOptions);
    }

    /** Those that the rewards or their options draw on. */
    Supplier<Map<UUID, Pool>> askForPools() {
        Map<UUID, Pool> found = new HashMap<>();
        return pipeline.ask(POOLS + locking, found, row -> found.put(Sql.id(row, "id"), pool(row)), rewardIds);
    }

    private static Reward reward(ResultSet row) throws SQLException {
        UUID planId = Sql.idOrNull(row, "seat_plan_id");
        return new Reward(
                Sql.id(row, "id"),
                row.getLong("version"),
                Sql.id(row, "project_id"),
                Sql.id(row, "fingerprint"),
                Sql.instant(row, "created_at"),
                row.getInt("revision"),
                row.getBoolean("uses_pools"),
                row.getBoolean("deleted"),
                counters(row),
                terms(row),
                row.getInt("option_count"),
                new Room(
                        row.getObject("max_active", Integer.class),
                        row.getObject("grace_seconds", Integer.class),
                        row.getInt("waiting"),
                        row.getInt("active"),
                        row.getLong("next_place")),
                planId == null
                        ? null
                        : new Hall(
                                planId,
                                row.getBytes("taken_seats"),
                                row.getBytes("blocked_seats"),
                                row.getObject("plan_has_terms", Boolean.class)),
                ProjectRows.ending(row),
                Sql.instantOrNull(row, "cancelled_at"),
                row.getBoolean("cancel_refunds_redeemed"),
                row.getBoolean("project_deleted"));
    }

    private static RewardTerms terms(ResultSet row) throws SQLException {
        return new RewardTerms(
                row.getString("name"),
                null,
                row.getLong("price"),
                row.getObject("total_quantity", Long.class),
                row.getObject("purchase_limit_per_person", Integer.class),
                row.getObject("hold_seconds", Integer.class),
                Sql.instantOrNull(row, "opens_at"),
                Sql.instantOrNull(row, "closes_at"),
                row.getBoolean("option_required"),
                DRAWS.convertToEntityAttribute(row.getString("draws")),
                MAIN_REWARDS.convertToEntityAttribute(row.getString("add_on_to")),
                Metadata.NONE);
    }

    private static OptionTerms optionTerms(ResultSet row) throws SQLException {
        return new OptionTerms(
                row.getString("name"),
                row.getLong("additional_price"),
                row.getObject("total_quantity", Long.class),
                row.getBoolean("on_sale"),
                DRAWS.convertToEntityAttribute(row.getString("draws")),
                Metadata.NONE,
                row.getString("category"));
    }

    private static Pool pool(ResultSet row) throws SQLException {
        return new Pool(
                Sql.id(row, "id"),
                row.getLong("version"),
                Sql.id(row, "project_id"),
                Sql.id(row, "fingerprint"),
                new PoolTerms(
                        row.getString("name"),
                        row.getObject("total_quantity", Long.class),
                        row.getObject("purchase_limit_per_person", Integer.class)),
                row.getInt("revision"),
                row.getBoolean("deleted"),
                counters(row),
                row.getInt("reward_draws"),
                row.getInt("option_draws"));
    }

    private static Counters counters(ResultSet row) throws SQLException {
        return new Counters(row.getObject("total_quantity", Long.class), row.getLong("held"), row.getLong("sold"));
    }
}
