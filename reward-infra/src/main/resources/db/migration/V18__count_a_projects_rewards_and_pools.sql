-- Deleted ones included.
alter table project add reward_count integer not null default 0, add pool_count integer not null default 0;
update project p set reward_count = (select count(*) from reward where project_id = p.id),
                     pool_count = (select count(*) from pool where project_id = p.id);
