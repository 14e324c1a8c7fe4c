package io.rewardstock.infra.postgres.read;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.command.terms.LoadSeatPlan;
import io.rewardstock.domain.query.SeatQueries;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.seat.SeatStatus;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.SeatPlans;
import io.rewardstock.infra.postgres.rows.Sql;
import java.time.Clock;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

@Component
class PostgresSeatQueries implements SeatQueries {
    private record Stored(@Nullable UUID planId, BitSet blocked, List<String> held, List<String> sold) {}

    private final JdbcTemplate jdbc;
    private final CatalogReader catalogs;
    private final SeatPlans plans;
    private final Clock clock;

    PostgresSeatQueries(JdbcTemplate jdbc, CatalogReader catalogs, SeatPlans plans, Clock clock) {
        this.jdbc = jdbc;
        this.catalogs = catalogs;
        this.plans = plans;
        this.clock = clock;
    }

    @Override
    public Outcome<List<SeatView>> seats(ProjectScope scope, UUID rewardId) {
        return read(scope, rewardId).map(stored -> {
            UUID planId = stored.planId();
            return planId == null ? List.of() : views(plans.plan(planId), stored.blocked(), stored);
        });
    }

    @Override
    public Outcome<List<SeatView>> seatsAfter(
            ProjectScope scope, LoadSeatPlan load, @Nullable Integer expectedRevision) {
        Catalog catalog = catalogs.read(scope, List.of(load.rewardId()));
        Reward reward = catalog.reward(load.rewardId());
        if (reward == null) {
            return Refusal.rewardNotFound(load.rewardId()).outcome();
        }
        Optional<Refusal> refusal = load.expecting(expectedRevision).checkAll(catalog, reward, clock.instant());
        return refusal.isPresent()
                ? refusal.get().outcome()
                : read(scope, reward.id())
                        .map(stored ->
                                views(load.plan(), load.map(catalog, reward).blocked(), stored));
    }

    @Override
    public String layout(UUID rewardId) {
        return String.join(
                "",
                jdbc.queryForList(
                        "select concat(seat_plan_id, encode(sha256(blocked_seats), 'base64')) from reward where id = ?",
                        String.class,
                        rewardId));
    }

    private Outcome<Stored> read(ProjectScope scope, UUID rewardId) {
        List<Stored> rows = jdbc.query(
                """
                select seat_plan_id, coalesce(blocked_seats, '') as blocked,
                       array(select seat from taken_seat where reward_id = r.id and not sold) as held,
                       array(select seat from taken_seat where reward_id = r.id and sold) as sold
                from reward r where not deleted%s and id = ?""".formatted(ProjectRows.within(scope, "project_id")),
                (row, n) -> new Stored(
                        Sql.idOrNull(row, "seat_plan_id"),
                        BitSet.valueOf(row.getBytes("blocked")),
                        List.of((String[]) row.getArray("held").getArray()),
                        List.of((String[]) row.getArray("sold").getArray())),
                ProjectRows.values(scope, rewardId));
        return rows.isEmpty() ? Refusal.rewardNotFound(rewardId).outcome() : Outcome.of(rows.get(0));
    }

    /** A view over the shared plan: an answer on its way out costs one reference a seat. */
    private static List<SeatView> views(SeatPlan plan, BitSet blocked, Stored stored) {
        SeatStatus[] byRank = new SeatStatus[plan.size()];
        Arrays.fill(byRank, SeatStatus.FREE);
        // A plan that is only being tried may lack a seat that was taken since it was checked.
        stored.held().stream().filter(plan::has).forEach(seat -> byRank[plan.rank(seat)] = SeatStatus.HELD);
        stored.sold().stream().filter(plan::has).forEach(seat -> byRank[plan.rank(seat)] = SeatStatus.SOLD);
        return new AbstractList<>() {
            @Override
            public SeatView get(int index) {
                Seat seat = plan.seats().get(index);
                int rank = plan.rank(seat.label());
                return SeatView.of(seat, byRank[rank], blocked.get(rank));
            }

            @Override
            public int size() {
                return plan.size();
            }
        };
    }
}
