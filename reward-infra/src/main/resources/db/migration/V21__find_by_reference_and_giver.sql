-- Built beside the sale, outside a transaction. A plain reservation is in neither index.
drop index concurrently if exists reservation_by_reference;
create index concurrently reservation_by_reference on reservation (reference) where reference is not null;

drop index concurrently if exists reservation_by_giver;
create index concurrently reservation_by_giver on reservation using gin (givers) with (gin_pending_list_limit = 128) where givers is not null;
