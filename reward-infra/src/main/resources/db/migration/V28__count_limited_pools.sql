alter table project add limited_pool_count integer not null default 0;
update project set limited_pool_count = limited.pools
from (select project_id, count(*) as pools from pool where purchase_limit_per_person is not null and not deleted group by 1) limited
where id = limited.project_id;
