-- For a hold that a change has used, the order that has its units now.
alter table reservation add added_to uuid;
