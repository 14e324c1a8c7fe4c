-- The payBy that the sweep of an ending last finished with. A later one gives it work again.
alter table project add settled_pay_by timestamptz;
update project set settled_pay_by = pay_by where settled_outcome = outcome;
drop index project_unsettled;
create index project_unsettled on project (id) where outcome is distinct from settled_outcome or pay_by is distinct from settled_pay_by;

-- A bound pledge follows payBy, unless it was given a deadline of its own.
update reservation r set pledge = 'BOUND_OWN_DEADLINE'
where status = 'PENDING' and expires_at is not null and pledge = 'BOUND'
  and expires_at not in (select pay_by from reward where id = any(r.reward_ids) and pay_by is not null);

-- A failure no longer skips a reservation that has another project's items too, so its sweep looks at what it skipped again.
update project set settled_outcome = null where settled_outcome = 'FAILED' and skipped > 0;

create index reward_of_deleted_project on reward (id) where project_deleted;

-- The topics whose starting offsets in the default consumer group have been settled.
create table kafka_started_topic (topic text primary key);

-- Creations that a message has asked for and that have not been answered yet. source is that message's topic, partition and offset.
create table kafka_unanswered_creation (id uuid primary key, source text not null);
