-- MigrationLocks takes the tables before each migration.
drop procedure lock_for_migration;
