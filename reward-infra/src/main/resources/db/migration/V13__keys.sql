-- Keys that were made at run time. One with no project_ids reaches every project.
create table access_key (
    id          bigint generated always as identity primary key,
    name        text   not null unique,
    digest      text   not null,
    scopes      text[] not null,
    project_ids uuid[],
    expires_at  timestamptz
);

-- Each rewind gives a relay's deliveries new ids.
alter table relay add rewinds integer not null default 0;
