-- These existed so that a node of the previous release could write beside a newer one.
alter table reservation drop guarded_revision;
alter table reward drop ended_version;
drop function keep_first_items, refuse_deleted_project, note_projects, number_new_events cascade;

alter table reward rename guarded_version to uses_pools;
alter table reward alter uses_pools type boolean using uses_pools is not null, alter uses_pools set not null;

-- A node of release 1.2 does not check the schema's version. With these names gone, it can write no project, pool or delivery either.
alter table project rename deleted_at to deletion_began_at;
alter table relay rename sending to delivery_size;

-- Gives feed positions to the batches that have committed, and notes them under their projects. It is a function so that the
-- lock is never held across a round trip by a node that may freeze. A slow writer's batch is numbered later, and never skipped.
create function number_events() returns integer language plpgsql as $$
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
        returning b.id, b.last_position, b.project_ids
    ), noted as (
        insert into project_batch
        select unnest(coalesce(project_ids, projects_of_batch(id))), last_position from numbered
        on conflict do nothing
    )
    select count(*) into batches from numbered;
    return batches;
end $$;

-- Fails a statement, and with it the commit that was sent behind it.
create function raise_error(state text, message text) returns boolean language plpgsql as $$
begin
    raise using errcode = state, message = message;
end $$;
