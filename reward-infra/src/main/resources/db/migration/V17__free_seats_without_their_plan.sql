-- The seat's bit in reward.taken_seats, so that it can be freed without loading the plan. Where it is null, the plan is loaded.
alter table taken_seat add rank integer;

-- Plans with equal digests have the same seats, and share their memory in a node. Where it is null, it is worked out when needed.
alter table seat_plan add digest text;

create function digest_of(p seat_plan) returns text language sql immutable return
    coalesce(p.digest, encode(sha256(convert_to(
        row(p.sections, p.rows, p.numbers, p.positions, p.labels, p.categories, p.accessible, p.xs, p.ys)::text, 'UTF8')), 'hex'));
