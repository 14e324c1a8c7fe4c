package io.rewardstock.infra.postgres.write;

import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.seat.SeatChange;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.seat.SeatStatus;
import io.rewardstock.infra.postgres.rows.Sql;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;

/** Says who has each seat, and by its key that nobody else does. Seats are picked from the reward's bitmap instead. */
final class TakenSeatTable {
    private final JdbcTemplate jdbc;

    TakenSeatTable(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** A new plan may give the same seats other ranks. */
    void rankAgain(UUID rewardId, SeatPlan plan) {
        List<String> taken =
                jdbc.queryForList("select seat from taken_seat where reward_id = ?", String.class, rewardId);
        jdbc.update("""
            update taken_seat t set rank = s.rank from unnest(?::text[], ?::integer[]) s (seat, rank)
            where t.reward_id = ? and t.seat = s.seat and t.rank is distinct from s.rank""", Sql.array(taken), Sql.integers(taken, plan::rank), rewardId);
    }

    void write(Collection<Transition> net, Map<UUID, SeatPlan> plans) {
        List<SeatChange> freed = new ArrayList<>();
        List<SeatChange> taken = new ArrayList<>();
        net.forEach(step -> SeatChange.of(step)
                .forEach(change -> (change.status() == SeatStatus.FREE ? freed : taken).add(change)));
        if (!freed.isEmpty()) {
            Pipeline.next(jdbc)
                    .add(
                            Pipeline.counted("""
                    delete from taken_seat t using unnest(?::uuid[], ?::text[], ?::uuid[]) f (reward_id, seat, funding_id)
                    where (t.reward_id, t.seat, t.funding_id) = (f.reward_id, f.seat, f.funding_id) returning 1"""),
                            Sql.ids(freed, SeatChange::rewardId),
                            Sql.column(freed, SeatChange::seat),
                            Sql.ids(freed, SeatChange::fundingId),
                            freed.size());
        }
        if (!taken.isEmpty()) {
            Pipeline.next(jdbc)
                    .add(
                            Pipeline.counted("""
                    insert into taken_seat as t (reward_id, seat, funding_id, sold, rank)
                                    select * from unnest(?::uuid[], ?::text[], ?::uuid[], ?::boolean[], ?::integer[])
                    on conflict (reward_id, seat) do update set sold = excluded.sold where t.funding_id = excluded.funding_id returning 1"""),
                            Sql.ids(taken, SeatChange::rewardId),
                            Sql.column(taken, SeatChange::seat),
                            Sql.ids(taken, SeatChange::fundingId),
                            Sql.column(taken, change -> change.status() == SeatStatus.SOLD),
                            Sql.integers(
                                    taken,
                                    change -> plans.containsKey(change.rewardId())
                                            ? plans.get(change.rewardId()).rank(change.seat())
                                            : null),
                            taken.size());
        }
    }
}
