alter table pool add revision integer not null default 1;
alter table project add revision integer not null default 1;
