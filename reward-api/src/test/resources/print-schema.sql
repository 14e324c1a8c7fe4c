-- Prints the schema as statements: each table with its constraints and indexes, and then the functions and views.
with relation as (
    select * from pg_class where relnamespace = 'public'::regnamespace and relname <> 'flyway_schema_history'
),
line as (
    select attrelid as relation, 1 as kind, attnum::integer as place,
           concat_ws(' ', rpad(attname, 25), format_type(atttypid, atttypmod),
                     (select 'collate "' || collname || '"' from pg_collation where oid = attcollation and collname <> 'default'),
                     case when attidentity <> '' then 'generated always as identity' when attnotnull then 'not null' end,
                     case when attgenerated <> '' then 'generated always as ' || pg_get_expr(adbin, adrelid) || ' stored'
                          else 'default ' || pg_get_expr(adbin, adrelid) end) as text
    from pg_attribute left join pg_attrdef on (adrelid, adnum) = (attrelid, attnum)
    where attnum > 0 and not attisdropped
    union all
    select conrelid, 2, strpos('pufc', contype::text), 'constraint ' || conname || ' ' || pg_get_constraintdef(oid, true)
    from pg_constraint where contype <> 'n'
)
select text from (
    select 1 as kind, relname as name,
           format(E'create table %s (\n%s\n)%s;%s', relname,
                  (select string_agg('    ' || text, E',\n' order by kind, place, text collate "C") from line where relation = r.oid),
                  ' with (' || array_to_string(reloptions, ', ') || ')',
                  (select string_agg(E'\n' || pg_get_indexdef(indexrelid, 0, true) || ';', '' order by indexrelid::regclass::text collate "C")
                   from pg_index where indrelid = r.oid and indexrelid not in (select conindid from pg_constraint))) as text
    from relation r where relkind = 'r'
    union all
    select 2, relname, format(E'create view %s as\n%s', relname, pg_get_viewdef(oid, true)) from relation where relkind = 'v'
    union all
    select 3, proname, rtrim(pg_get_functiondef(oid), E'\n') || ';' from pg_proc where pronamespace = 'public'::regnamespace
    union all
    select 4, tgname, pg_get_triggerdef(oid, true) || ';' from pg_trigger where not tgisinternal
) statement order by kind, name
