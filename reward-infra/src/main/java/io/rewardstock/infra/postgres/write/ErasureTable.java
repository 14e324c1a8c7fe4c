package io.rewardstock.infra.postgres.write;

import io.rewardstock.domain.stock.Writes;
import io.rewardstock.infra.postgres.rows.Sql;
import org.springframework.jdbc.core.JdbcTemplate;

/** Gives a person's rows their alias. The one place where an event changes after it was written. */
final class ErasureTable {
    /** The giver's side of a part has the same reason as the recipient's. */
    private static final String OTHER_SIDES = """
            update event_row e set reason = null
            from unnest(?::uuid[]) own (funding_id), lateral (
                select o.created_at, o.funding_id from reservation r
                join event_row step on (step.reservation_created_at, step.funding_id) = (r.created_at, r.funding_id)
                join reservation o on o.funding_id = step.other_funding_id
                where r.funding_id = own.funding_id and step.user_id = ? offset 0) other
            where (e.reservation_created_at, e.funding_id, e.other_funding_id) = (other.created_at, other.funding_id, own.funding_id)""";

    private static final String RENAME = """
            with person as (select user_id as id, alias from erasure where user_id = ?),
            renamed as (
                update reservation r set user_id = case when r.user_id = id then alias else r.user_id end,
                    first_user_id = case when first_user_id = id then alias else first_user_id end,
                    given_by = case when given_by = id then alias else given_by end,
                    givers = array_replace(givers, id, alias),
                    payments = replace(payments::text, '"userId":"' || id, '"userId":"' || alias)::json,
                    reference = null
                from person, (select funding_id, user_id from reservation where funding_id = any(?::uuid[]) offset 0) was
                where r.funding_id = was.funding_id
                returning r.funding_id, r.created_at, r.status, r.items, was.user_id = id as own),
            steps as (
                update event_row e
                set reason = case when r.own or id in (e.user_id, e.from_user_id)
                                    or exists (select from billing_entry b where (b.batch_id, b.n, (payer_user_id = id)) = (e.batch_id, e.n, true))
                                  then null else reason end,
                    user_id = case when e.user_id = id then alias else e.user_id end,
                    from_user_id = case when from_user_id = id then alias else from_user_id end
                from person, renamed r
                where (e.reservation_created_at, e.funding_id) = (r.created_at, r.funding_id) returning batch_id, n, e.reason),
            entries as (
                update billing_entry b
                set reference = null, reason = s.reason, payer_user_id = case when payer_user_id = id then alias else payer_user_id end
                from person, steps s where (b.batch_id, b.n) = (s.batch_id, s.n))
            insert into purchase_count as p (reward_id, user_id, units)
            select i."rewardId", who, sign * sum(i.quantity)
            from person, renamed r, json_to_recordset(r.items) i ("rewardId" uuid, quantity bigint), lateral (values (id, -1), (alias, 1)) move (who, sign)
            where r.own and r.status = 'CONFIRMED' group by 1, 2, sign
            on conflict (reward_id, user_id) do update set units = p.units + excluded.units""";

    /** Entries whose reservation was deleted. It follows {@link #RENAME}, which waits for a purge that is deleting one. */
    private static final String KEPT_ENTRIES = """
            update billing_entry
            set payer_user_id = case when payer_user_id = x.user_id then alias else payer_user_id end,
                people = array_replace(people, x.user_id, alias), reference = null, reason = null
            from erasure x where x.user_id = ? and people @> array[x.user_id]""";

    private static final String FORGET_ALIAS = """
            delete from erasure x where user_id = ? and not exists (select from reservation where user_id = x.user_id)
                and not exists (select from event_row where from_user_id = x.user_id)
              and not exists (select from reservation where givers @> array[x.user_id])""";

    private final JdbcTemplate jdbc;

    ErasureTable(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** The first statement also makes two calls for one person take turns. */
    void write(Writes.Erasure erasure) {
        Pipeline pipeline = Pipeline.next(jdbc);
        pipeline.add(
                "insert into erasure (user_id) values (?) on conflict (user_id) do update set alias = erasure.alias",
                erasure.userId());
        pipeline.add(OTHER_SIDES, Sql.ids(erasure.fundingIds()), erasure.userId());
        pipeline.add(RENAME, erasure.userId(), Sql.ids(erasure.fundingIds()));
        pipeline.add(KEPT_ENTRIES, erasure.userId());
        pipeline.add(FORGET_ALIAS, erasure.userId());
    }
}
