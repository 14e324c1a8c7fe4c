-- Nodes are upgraded one release at a time, so none of release 1.0 runs beside this schema. One that tried could store
-- no event and no reward of a new project, and so would fail rather than oversell.
drop function store_event, join_project cascade;
alter table reward drop constraint reward_needs_a_newer_node, add foreign key (project_id) references project not valid;
