-- Recomputes everything that is derived from the reservations, and lists where the stored value differs.
-- With no projects it takes them all. The statement is planned for its values, so each "is null" falls away.
with scope as (
    select * from reward where not project_deleted and (cast(:rewards as uuid[]) is null or id = any(cast(:rewards as uuid[])))
),
live as (
    select r.funding_id, r.user_id, r.status, r.room_reward_id, r.items, r.redemptions
    from reservation r
    where (r.status in ('PENDING', 'CONFIRMED', 'WAITING') or r.redemptions is not null)
      and (cast(:rewards as uuid[]) is null or r.reward_ids && cast(:rewards as uuid[]))
),
owned as (
    select r.funding_id, r.user_id, r.status = 'CONFIRMED' as sold,
           i."rewardId" as reward_id, i."optionId" as option_id, i.quantity, i.seats
    from live r, json_to_recordset(r.items) i ("rewardId" uuid, "optionId" uuid, quantity bigint, seats text[])
    where r.status in ('PENDING', 'CONFIRMED') and i."rewardId" in (select id from scope)
),
units as (
    select reward_id, option_id,
           coalesce(sum(quantity) filter (where not sold), 0) as held,
           coalesce(sum(quantity) filter (where sold), 0) as sold,
           sum(cardinality(seats)) as seats
    from owned group by reward_id, option_id
),
reward_units as (
    select reward_id, sum(held) as held, sum(sold) as sold, sum(seats) as seats from units group by reward_id
),
rooms as (
    select room_reward_id as reward_id,
           count(*) filter (where status = 'WAITING') as waiting, count(*) filter (where status = 'PENDING') as active
    from live where room_reward_id is not null group by room_reward_id
),
seat_owners as (
    select reward_id, seat, string_agg(funding_id || case when sold then ' SOLD' else ' HELD' end, ', ') as owner
    from owned, unnest(seats) seat group by reward_id, seat
),
-- Rewards whose plans have the same seats share one reading of them, and a hall with no seat taken needs none.
plan as materialized (
    select p.reward_id, p.id, min(p.id::text) over (partition by coalesce(p.digest, p.id::text))::uuid as read_as
    from seat_plan p join scope on scope.seat_plan_id = p.id
),
set_bits as materialized (
    select id as reward_id, 8 * byte + bit as rank
    from (select id, byte, get_byte(bits, byte) as value
          from (select id, taken_seats || '' as bits from scope where taken_seats is not null offset 0) bitmap,
               generate_series(0, length(bits) - 1) byte
          where get_byte(bits, byte) <> 0 offset 0) used, generate_series(0, 7) bit
    where value & (1 << bit) <> 0
),
ranked_seats as materialized (
    select read_as, ranked.*
    from (select distinct read_as from plan where reward_id in (select reward_id from set_bits)) wanted, lateral (
        select coalesce(label, concat_ws('-', nullif(section, ''), "row", number)) as seat, rank
        from (select *, row_number() over (order by row_rank, position) - 1 as rank
              from (select s.*, min(s.n) over (partition by s.section collate "C", s.row collate "C") as row_rank
                    from seat_plan p, unnest(p.sections, p.rows, p.numbers, p.positions, p.labels)
                             with ordinality s (section, row, number, position, label, n)
                    where p.id = read_as) listed) numbered
        where rank in (select rank from set_bits join plan using (reward_id) where plan.read_as = wanted.read_as)) ranked
),
marked_seats as (
    select reward_id, rank, coalesce(seat, 'at rank ' || rank) as seat
    from set_bits left join plan using (reward_id) left join ranked_seats using (read_as, rank)
),
planned_categories as (
    select plan.reward_id, category
    from plan join (select id as read_as, category
                    from seat_plan, lateral (select distinct unnest(categories) as category) own
                    where id in (select read_as from plan)) distinct_plans using (read_as)
),
-- A redemption's units and seats must be the reservation's own, sold, and marked on its items once.
redeemed as (
    select r.funding_id, u.reward_id, coalesce(u.seat, 'units' || coalesce(' of option ' || u.option_id, '')) as what,
           sum(u.marked) as marked, sum(u.redeemed) as redeemed
    from live r, lateral (
        select i."rewardId", i."optionId", seat,
               case when r.status <> 'CONFIRMED' then 0 when seat is null then least(i.redeemed, i.quantity) else (seat = any(i.seats))::integer end, 0
        from json_to_recordset(r.items) i ("rewardId" uuid, "optionId" uuid, quantity integer, seats text[], redeemed integer, "redeemedSeats" text[]),
             unnest(array[null] || i."redeemedSeats") seat
        where i.redeemed > 0
        union all
        select d."rewardId", d."optionId", seat, 0, case when seat is null then d.quantity else 1 end
        from json_array_elements(r.redemptions) one,
             json_to_recordset(one -> 'units') d ("rewardId" uuid, "optionId" uuid, quantity integer, seats text[]),
             unnest(array[null] || d.seats) seat) u (reward_id, option_id, seat, marked, redeemed)
    where r.redemptions is not null and u.reward_id in (select id from scope)
    group by 1, 2, 3
),
pool_units as (
    select d.pool_id, min(d.reward_id::text)::uuid as reward_id, sum(d.units * u.held) as held, sum(d.units * u.sold) as sold,
           count(distinct d.reward_id) filter (where d.option_id is null) as reward_draws, count(distinct d.option_id) as option_draws
    from draw d left join units u on u.reward_id = d.reward_id and (d.option_id is null or u.option_id = d.option_id)
    where (cast(:rewards as uuid[]) is null or d.reward_id = any(cast(:rewards as uuid[]))) and d.reward_id in (select id from scope) group by d.pool_id
),
pool_comparison as (
    select u.reward_id, 'pool ' || p.id || ' ' || c.subject as subject, c.stored::text, c.recomputed::text, p.id as pool_id
    from pool p left join pool_units u on u.pool_id = p.id,
         lateral (values ('held', p.held, coalesce(u.held, 0)),
                         ('sold', p.sold, coalesce(u.sold, 0)),
                         ('units over the total', 0, greatest(0, u.held + u.sold - p.total_quantity)),
                         ('rewards that draw', p.reward_draws, coalesce(u.reward_draws, 0)),
                         ('options that draw', p.option_draws, coalesce(u.option_draws, 0))) c (subject, stored, recomputed)
    where (cast(:projects as uuid[]) is null or p.project_id = any(cast(:projects as uuid[])))
      and (select deletion_began_at is null from project where id = p.project_id)
),
comparison (reward_id, subject, stored, recomputed) as (
    select r.id, c.subject, c.stored::text, c.recomputed::text
    from scope r left join reward_units u on u.reward_id = r.id left join rooms on rooms.reward_id = r.id,
         lateral (values ('held', r.held, coalesce(u.held, 0)),
                         ('sold', r.sold, coalesce(u.sold, 0)),
                         ('units over the total', 0, greatest(0, u.held + u.sold - r.total_quantity)),
                         ('seats', case when r.seat_plan_id is null then 0 else r.held + r.sold end, coalesce(u.seats, 0)),
                         ('waiting', r.waiting, coalesce(rooms.waiting, 0)),
                         ('active', r.active, coalesce(rooms.active, 0))) c (subject, stored, recomputed)
    union all
    select o.reward_id, 'option ' || o.id || ' ' || c.subject, c.stored::text, c.recomputed::text
    from scope cross join lateral (select * from reward_option where reward_id = scope.id offset 0) o left join units u on u.option_id = o.id,
         lateral (values ('held', o.held, coalesce(u.held, 0)),
                         ('sold', o.sold, coalesce(u.sold, 0)),
                         ('units over the total', 0, greatest(0, u.held + u.sold - o.total_quantity))) c (subject, stored, recomputed)
    union all
    select o.reward_id, 'option ' || o.id || ' category in the plan', o.category, coalesce(planned.category, 'none')
    from scope cross join lateral (select * from reward_option where reward_id = scope.id offset 0) o
         left join planned_categories planned using (reward_id, category)
    where not o.deleted and scope.seat_plan_id is not null
    union all
    select reward_id, 'units of user ' || user_id, coalesce(p.units, 0)::text, coalesce(u.units, 0)::text
    from (select p.* from scope, lateral (select * from purchase_count where reward_id = scope.id offset 0) p) p
         full join (select reward_id, user_id, sum(quantity) as units from owned group by 1, 2) u using (reward_id, user_id)
    union all
    select reward_id, 'funding ' || funding_id || ' redeemed ' || what, marked::text, redeemed::text from redeemed
    union all
    select reward_id, 'owner of seat ' || seat,
           coalesce(t.funding_id || case when t.sold then ' SOLD' else ' HELD' end, 'nobody'), coalesce(o.owner, 'nobody')
    from (select t.* from scope, lateral (select reward_id, seat collate "default", funding_id, sold from taken_seat where reward_id = scope.id offset 0) t) t
         full join seat_owners o using (reward_id, seat)
    union all
    select reward_id, 'seat ' || seat || ' taken', (m.seat is not null)::text, (o.seat is not null)::text
    from marked_seats m full join seat_owners o using (reward_id, seat)
    union all
    select reward_id, 'rank of seat ' || seat, t.rank::text, m.rank::text
    from marked_seats m join (
        select t.* from scope, lateral (select reward_id, seat collate "default", rank from taken_seat where reward_id = scope.id offset 0) t) t using (reward_id, seat)
    union all
    select reward_id, 'funding ' || funding_id || ' has a place', (w.funding_id is not null)::text, (r.funding_id is not null)::text
    from (select w.* from scope, lateral (select reward_id, funding_id from waiter where reward_id = scope.id offset 0) w) w
         full join (select room_reward_id as reward_id, funding_id from live where status = 'WAITING') r using (reward_id, funding_id)
    where reward_id in (select id from scope)
)
select * from (select *, null::uuid as pool_id from comparison union all select * from pool_comparison) compared
where stored <> recomputed order by reward_id, subject limit 1000
