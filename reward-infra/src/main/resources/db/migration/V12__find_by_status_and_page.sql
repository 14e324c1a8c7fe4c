-- Built beside the sellers, as in V10. A plain hold, and a paid one, is in neither index.
drop index concurrently if exists reservation_by_status;
create index concurrently reservation_by_status on reservation (status, created_at)
    where status <> 'CONFIRMED' and (status <> 'PENDING' or expires_at is null);
drop index concurrently if exists reservation_queued;

drop index concurrently if exists reservation_of_backer;
create index concurrently reservation_of_backer on reservation (user_id, status) where page_project_id is not null or given_by is not null;
