-- Whether not_before ends a node's lease, which a rewind leaves alone, or the wait after a failure.
alter table relay add leased boolean not null default false;
