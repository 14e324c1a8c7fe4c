update billing_entry e set people = kept.people from kept_billing_entry kept where (e.batch_id, e.n, e.k) = (kept.batch_id, kept.n, kept.k);

-- Building these after the copying is quicker than keeping them up to date during it.
create index billing_entry_by_project on billing_entry (project_id);
create index billing_entry_by_payer_funding on billing_entry (payer_funding_id);
create index billing_entry_by_payer_user on billing_entry (payer_user_id);
create index billing_entry_by_person on billing_entry using gin (people) where people is not null;
analyze billing_entry;

drop view derived_billing_entry;
drop table kept_billing_entry, backfill;
drop function note_old_batches, projects_of_batch;
alter table event_row drop billing, drop billed_at;

-- Gives feed positions to the batches that have committed, and notes them under their projects. It is a function so that the
-- lock is never held across a round trip by a node that may freeze. A slow writer's batch is numbered later, and never skipped.
create or replace function number_events() returns integer language plpgsql as $$
declare
    batches integer;
begin
    if not pg_try_advisory_xact_lock('event_batch'::regclass::oid::bigint) then
        return 0;
    end if;
    with numbered as (
        update event_batch b
        set last_position = (select coalesce(max(last_position), 0) from event_batch) + fresh.total
        from (select id, sum(size) over (order by id) as total
              from event_batch where last_position is null order by id limit 10000) fresh
        where b.id = fresh.id
        returning b.last_position, b.project_ids
    ), noted as (
        insert into project_batch select unnest(project_ids), last_position from numbered
    )
    select count(*) into batches from numbered;
    return batches;
end $$;
