-- Gives each reward named History 10,000 reservations, as the service would have: paid or expired, in batches of 200 that
-- are a minute apart. Each has its second event, and its billing entry if the schema stores those.
-- Their purchase counts are left out.
create or replace procedure history() language plpgsql as $$
declare
    indexes text[] := array(select indexdef from pg_indexes where tablename in ('reservation', 'billing_entry') and indexname not like '%pkey');
    item    text;
begin
    set local maintenance_work_mem = '1GB';
    for item in select indexname from pg_indexes where tablename in ('reservation', 'billing_entry') and indexname not like '%pkey' loop
        execute format('drop index %I', item);
    end loop;
    alter table reservation drop constraint reservation_pkey;

    create temporary table old on commit drop as
    select row_number() over () as n, count(*) over () as projects, id, project_id from reward where name = 'History';
    update reward set sold = 9000 where name = 'History';
    with batch as (
        insert into event_batch (size, at, project_ids)
        select 400, now() - ((projects + 1 - n) * 50 - part) * interval '1 minute', array[project_id] from old, generate_series(0, 49) part order by 2
        returning id, at, (select old.id from old where project_id = project_ids[1]) as reward_id)
    insert into reservation (first_batch_id, first_n, funding_id, user_id, fingerprint, created_at, status, revision, confirmed_at, reward_ids, items)
    select id, n, gen_random_uuid(), gen_random_uuid(), reward_id, at, case when n % 10 = 0 then 'EXPIRED' else 'CONFIRMED' end, 2,
           case when n % 10 > 0 then at end, array[reward_id],
           format('[{"reservationId":"%1$s","rewardId":"%1$s","quantity":1,"itemAmount":30000,"seats":[]}]', reward_id)::json
    from batch, generate_series(1, 200) n;

    insert into event_row (batch_id, n, type, at, funding_id, reservation_created_at, user_id, revision, actor)
    select first_batch_id, 200 + first_n, status, created_at, funding_id, created_at, user_id, 2, 'service' from reservation;

    if exists (select from pg_tables where tablename = 'billing_entry') then
        insert into billing_entry (batch_id, n, k, index, project_id, amount, cause, payer_funding_id, payer_user_id, settled, at, funding_id, revision, actor)
        select first_batch_id, 200 + first_n, 1, 0, (select project_ids[1] from event_batch where id = first_batch_id), 30000, status, funding_id, user_id, true, created_at, funding_id, 2, 'service'
        from reservation where status = 'CONFIRMED';
    end if;
    alter table reservation add primary key (funding_id);
    foreach item in array indexes loop
        execute item;
    end loop;
    analyze event_batch;
end $$;
