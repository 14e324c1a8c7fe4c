-- How many of a reward's versions were written by sales that commute. A batch that read with no lock is guarded by version - sales.
alter table reward add sales bigint not null default 0;
