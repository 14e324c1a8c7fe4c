-- The id that a person's reservations are getting, until the last of them has it.
create table erasure (
    user_id uuid primary key,
    alias   uuid not null default gen_random_uuid()
);

-- A deleted project's row stays, so that its id is not used again. purged is set once nothing else of it is left.
alter table project add deleted_at timestamptz, add purged boolean not null default false;
create index project_to_purge on project (id) where deleted_at is not null and not purged;
alter table reward add project_deleted boolean not null default false;

-- A node of release 1.1 does not know that a project is deleted.
create function refuse_deleted_project() returns trigger language plpgsql as $$
begin
    if (select deleted_at is not null from project where id = new.project_id) then
        raise check_violation using message = 'project_needs_a_newer_node: the project is deleted';
    end if;
    return new;
end $$;

create trigger refuse_deleted_project after insert on reward for each row execute function refuse_deleted_project();
create trigger refuse_deleted_project after insert on pool for each row execute function refuse_deleted_project();
