package io.rewardstock.infra.postgres.write;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.stock.Buyer;
import io.rewardstock.domain.waitingroom.Party;
import io.rewardstock.domain.waitingroom.Waiter;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.WaiterRow;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.springframework.jdbc.core.JdbcTemplate;

final class WaiterTable {

    private final JdbcTemplate jdbc;

    WaiterTable(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    Supplier<Map<Buyer, UUID>> fundings(Collection<Buyer> buyers) {
        Map<Buyer, UUID> found = new HashMap<>();
        return Pipeline.next(jdbc)
                .ask(
                        """
                select b.reward_id, b.user_id, w.funding_id
                from unnest(?::uuid[], ?::uuid[]) b (reward_id, user_id),
                     lateral (select funding_id from waiter
                              where reward_id = b.reward_id and user_id = b.user_id limit 1) w""",
                        found,
                        row -> {
                            found.put(
                                    new Buyer(Sql.id(row, "reward_id"), Sql.id(row, "user_id")),
                                    Sql.id(row, "funding_id"));
                        },
                        Sql.ids(buyers, Buyer::rewardId),
                        Sql.ids(buyers, Buyer::userId));
    }

    /** Merges the heads of each wanted party's queue, so no number of waiters who do not fit can hide one who does. */
    List<Waiter> front(UUID rewardId, Predicate<Party> wanted, int limit, Instant now) {
        List<Party> parties = parties(rewardId).stream().filter(wanted).toList();
        return parties.isEmpty()
                ? List.of()
                : jdbc.query(
                        """
                select w.funding_id, w.place,
                       greatest(w.asked_at, (select case when beat_at < ? then ? else answering_since end from heartbeat)) as asked_at
                from unnest(?::uuid[], ?::integer[]) p (option_id, quantity),
                     lateral (select funding_id, place, asked_at from waiter
                              where reward_id = ? and option_id = p.option_id and quantity = p.quantity
                              order by place limit ?) w
                order by w.place limit ?""",
                        (row, n) -> WaiterRow.waiter(Sql.id(row, "funding_id"), row),
                        Sql.time(now.minus(Waiter.SILENCE)),
                        Sql.time(now),
                        Sql.column(parties, party -> requireNonNullElse(party.optionId(), WaiterRow.NO_OPTION)),
                        Sql.column(parties, Party::quantity),
                        rewardId,
                        limit,
                        limit);
    }

    /** Hops through the index, one step for each distinct party. */
    private List<Party> parties(UUID rewardId) {
        return jdbc.query("""
                with recursive party as (
                    (select option_id, quantity from waiter where reward_id = ? order by option_id, quantity limit 1)
                    union all
                    select following.* from party, lateral (
                        select option_id, quantity from waiter
                        where reward_id = ? and (option_id, quantity) >= (party.option_id, party.quantity + 1)
                        order by option_id, quantity limit 1) following)
                select option_id, quantity from party""", (row, n) -> WaiterRow.party(row), rewardId, rewardId);
    }

    void write(Collection<Transition> net, Map<UUID, Long> places) {
        List<UUID> left = net.stream()
                .filter(step -> step.before() != null && step.before().status() == Status.WAITING)
                .map(step -> step.after().fundingId())
                .toList();
        if (!left.isEmpty()) {
            Pipeline.next(jdbc)
                    .add(
                            Pipeline.counted("delete from waiter where funding_id = any(?::uuid[]) returning 1"),
                            Sql.ids(left),
                            left.size());
        }
        List<Reservation> joined = net.stream()
                .map(Transition::after)
                .filter(after -> after.status() == Status.WAITING)
                .toList();
        if (!joined.isEmpty()) {
            Pipeline.next(jdbc)
                    .add(
                            """
                    insert into waiter (funding_id, reward_id, user_id, option_id, quantity, place, asked_at)
                    select * from unnest(?::uuid[], ?::uuid[], ?::uuid[], ?::uuid[], ?::integer[], ?::bigint[], ?::timestamptz[])""",
                            Sql.ids(joined, Reservation::fundingId),
                            Sql.ids(joined, Reservation::roomRewardId),
                            Sql.ids(joined, Reservation::userId),
                            Sql.column(
                                    joined,
                                    r -> requireNonNullElse(r.items().get(0).optionId(), WaiterRow.NO_OPTION)),
                            Sql.column(joined, r -> r.items().get(0).quantity()),
                            Sql.column(joined, r -> places.get(r.fundingId())),
                            Sql.times(joined, r -> r.origin().createdAt()));
        }
    }
}
