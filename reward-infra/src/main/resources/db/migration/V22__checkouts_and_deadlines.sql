-- The revision that a backer's page last took to checkout. Nothing is known of the holds so far, so they may all have been there.
alter table reservation add checkout_revision integer;
update reservation set checkout_revision = revision where page_project_id is not null and status = 'PENDING';

-- The deadline that an EXTENDED step set.
alter table event_row add expires_at timestamptz;
