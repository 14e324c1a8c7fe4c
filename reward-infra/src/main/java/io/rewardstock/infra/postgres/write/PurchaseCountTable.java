package io.rewardstock.infra.postgres.write;

import io.rewardstock.domain.stock.Buyer;
import io.rewardstock.domain.stock.PoolBuyer;
import io.rewardstock.infra.postgres.rows.Sql;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.springframework.jdbc.core.JdbcTemplate;

/** Rows of a reward are written only after its fence, so two transactions never meet here. */
final class PurchaseCountTable {
    private final JdbcTemplate jdbc;

    PurchaseCountTable(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    Supplier<Map<Buyer, Long>> find(Collection<Buyer> buyers) {
        Map<Buyer, Long> found = new HashMap<>();
        // A subquery for each buyer, because a join may be planned as a scan of all the reward's buyers.
        return Pipeline.next(jdbc)
                .ask(
                        """
                select b.reward_id, b.user_id, p.units from unnest(?::uuid[], ?::uuid[]) b (reward_id, user_id),
                    lateral (select units from purchase_count where (reward_id, user_id) = (b.reward_id, b.user_id) offset 0) p""",
                        found,
                        row -> {
                            found.put(
                                    new Buyer(Sql.id(row, "reward_id"), Sql.id(row, "user_id")), row.getLong("units"));
                        },
                        Sql.ids(buyers, Buyer::rewardId),
                        Sql.ids(buyers, Buyer::userId));
    }

    /** Call it once the rewards are locked, and before {@link #add}. */
    void check(Map<Buyer, Long> read) {
        if (!read.isEmpty()) {
            Pipeline.next(jdbc)
                    .failIfAny(
                            """
        select from unnest(?::uuid[], ?::uuid[], ?::bigint[]) b (reward_id, user_id, units)
        where b.units <> coalesce((select units from purchase_count where (reward_id, user_id) = (b.reward_id, b.user_id)), 0)""",
                            Sql.ids(read.keySet(), Buyer::rewardId),
                            Sql.ids(read.keySet(), Buyer::userId),
                            Sql.longs(read.values(), Long::longValue));
        }
    }

    void add(Map<Buyer, Long> units) {
        if (!units.isEmpty()) {
            Pipeline.next(jdbc)
                    .add(
                            """
                    insert into purchase_count as p (reward_id, user_id, units)
                    select * from unnest(?::uuid[], ?::uuid[], ?::bigint[])
                    on conflict (reward_id, user_id) do update set units = p.units + excluded.units""",
                            Sql.ids(units.keySet(), Buyer::rewardId),
                            Sql.ids(units.keySet(), Buyer::userId),
                            Sql.longs(units.values(), Long::longValue));
        }
    }

    /** Read under the pools' locks, which every change to these counts takes too. It parses the draws only of rewards that these users have. */
    Supplier<Map<PoolBuyer, Long>> findOfPools(Collection<PoolBuyer> buyers) {
        Map<PoolBuyer, Long> found = new HashMap<>();
        return Pipeline.next(jdbc)
                .ask(
                        """
            select d."poolId" as pool_id, p.user_id, sum(d.units * p.units) as units
                        from (select id, draws from reward
                              where project_id = any(array(select project_id from pool where id = any(?::uuid[]))) and draws is not null and held + sold > 0) r,
                             lateral (select user_id, units, r.draws from purchase_count where reward_id = r.id and user_id = any(?::uuid[]) offset 0) p,
                             json_to_recordset(p.draws::json) d ("poolId" uuid, units bigint)
                        group by 1, 2""",
                        found,
                        row -> {
                            found.put(
                                    new PoolBuyer(Sql.id(row, "pool_id"), Sql.id(row, "user_id")),
                                    row.getLong("units"));
                        },
                        Sql.ids(buyers.stream()
                                .map(PoolBuyer::poolId)
                                .distinct()
                                .toList()),
                        Sql.ids(buyers.stream()
                                .map(PoolBuyer::userId)
                                .distinct()
                                .toList()));
    }
}
