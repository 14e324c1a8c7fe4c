-- Where in the feed each project has events, so that its reader passes over everyone else's.
create table project_batch (
    project_id    uuid   not null,
    last_position bigint not null,
    primary key (project_id, last_position)
);

-- Null in a batch of release 1.1 or before.
alter table event_batch add project_ids uuid[];

-- A change concerns the projects that it drops too.
create function projects_of_batch(batch bigint) returns uuid[] language sql stable as $$
    select array(
        select distinct r.project_id
        from (select distinct (item ->> 'rewardId')::uuid as id
              from event e,
                   lateral (select e.items union all
                            select items from event
                            where e.type = 'CHANGED'
                              and (reservation_created_at, funding_id, revision) = (e.reservation_created_at, e.funding_id, e.revision - 1)) step,
                   json_array_elements(step.items) item
              where e.batch_id = batch) named
        join reward r using (id))
$$;

-- A trigger, so that it holds whichever release's node gives the positions.
create function note_projects() returns trigger language plpgsql as $$
begin
    insert into project_batch
    select unnest(coalesce(project_ids, projects_of_batch(id))), last_position from numbered where last_position is not null
    on conflict do nothing;
    return null;
end $$;

create trigger note_projects after update on event_batch referencing new table as numbered
    for each statement execute function note_projects();

-- The batches up to this position are still to be noted, which a background job does from the newest down.
create table backfill (
    only_row       boolean primary key default true check (only_row),
    unnoted_up_to  bigint not null
);
insert into backfill (unnoted_up_to) select coalesce(max(last_position), 0) from event_batch;

create function note_old_batches(positions integer) returns void language plpgsql as $$
declare
    top bigint;
begin
    select unnoted_up_to into top from backfill for update skip locked;
    if top > 0 then
        insert into project_batch
        select unnest(projects_of_batch(id)), last_position from event_batch where last_position > top - positions and last_position <= top
        on conflict do nothing;
        update backfill set unnoted_up_to = greatest(0, top - positions);
    end if;
end $$;
