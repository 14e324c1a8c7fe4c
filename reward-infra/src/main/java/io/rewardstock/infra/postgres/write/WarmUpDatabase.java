package io.rewardstock.infra.postgres.write;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import io.rewardstock.domain.execution.PessimisticLocking;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.RewardStockTransactionService;
import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.port.Database;
import io.rewardstock.domain.port.LockingStrategy;
import io.rewardstock.domain.port.StockLock;
import io.rewardstock.domain.port.StockMetrics;
import io.rewardstock.domain.port.StockRepository;
import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.infra.postgres.connection.DatabaseClock;
import io.rewardstock.infra.postgres.rows.JsonColumns;
import io.rewardstock.infra.postgres.rows.SeatPlans;
import io.rewardstock.infra.settings.Profile;
import io.rewardstock.infra.settings.Settings;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.config.ConfigurableBeanFactory;
import org.springframework.boot.jpa.EntityManagerFactoryBuilder;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.annotation.Scope;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.orm.jpa.JpaTransactionManager;
import org.springframework.orm.jpa.LocalContainerEntityManagerFactoryBean;
import org.springframework.orm.jpa.SharedEntityManagerCreator;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * A second copy of the write path, for the warm-up. Its one connection has a temporary table in front of each real one.
 * So it takes no lock that another node could wait for, writes no WAL, and leaves nothing behind when it closes or is
 * killed.
 */
@Component
@Scope(ConfigurableBeanFactory.SCOPE_PROTOTYPE)
@DependsOnDatabaseInitialization
public final class WarmUpDatabase implements AutoCloseable {
    private static final String TEMPORARY_TABLES = """
            do $$
            declare
                home text := current_schema();
                name text;
            begin
                for name in select tablename from pg_tables where schemaname = home loop
                    execute format('create temporary table %I (like %I.%I including all)', name, home, name);
                end loop;
                perform set_config('search_path', format('pg_temp, %I', home), false);
            end $$""";

    private final HikariDataSource pool = new HikariDataSource();
    private final EntityManagerFactoryBuilder factories;
    private final Profile profile;
    private final Settings service;
    private final Database database;
    private final DatabaseClock clock;
    private @Nullable EntityManagerFactory factory;

    WarmUpDatabase(
            DataSource real,
            EntityManagerFactoryBuilder factories,
            Profile profile,
            Settings service,
            Database database,
            DatabaseClock clock)
            throws SQLException {
        this.service = service;
        this.factories = factories;
        this.profile = profile;
        this.database = database;
        this.clock = clock;
        HikariDataSource settings = real.unwrap(HikariDataSource.class);
        pool.setJdbcUrl(settings.getJdbcUrl());
        pool.setUsername(settings.getUsername());
        pool.setPassword(settings.getPassword());
        pool.setDataSourceProperties(settings.getDataSourceProperties());
        pool.setConnectionInitSql(
                (settings.getSchema() == null ? "" : "set search_path = \"" + settings.getSchema() + "\";")
                        + settings.getConnectionInitSql() + ";" + TEMPORARY_TABLES);
        pool.setMaximumPoolSize(1);
        pool.setPoolName("warm-up");
    }

    /** Throws if the database user may not make temporary tables. */
    public RewardStockService open(StockMetrics metrics) throws SQLException {
        pool.getConnection().close();
        LocalContainerEntityManagerFactoryBean bean = factories
                .dataSource(pool)
                .packages(Reward.class, Pool.class, Project.class, JsonColumns.class)
                .persistenceUnit("warm-up")
                .build();
        bean.afterPropertiesSet();
        factory = requireNonNull(bean.getObject());
        EntityManager entities = SharedEntityManagerCreator.createSharedEntityManager(factory);
        JdbcTemplate jdbc = new JdbcTemplate(pool);
        StockRepository repository = new PostgresStockRepository(jdbc, new SeatPlans(jdbc), service);
        TransactionTemplate transactions = new TransactionTemplate(new JpaTransactionManager(factory));
        StalledRewards stalled = new StalledRewards(jdbc, database);
        StockLock lock = new RowLocks(transactions, entities, jdbc, stalled, profile).forRequests();
        JpaRewardRepository rewards = new JpaRewardRepository(entities, jdbc, database, clock);
        LockingStrategy locking = new PessimisticLocking(lock, lock, lock, rewards);
        return new RewardStockService(
                profile == Profile.BATCHED ? new OptimisticLocking(transactions, jdbc, stalled, clock) : locking,
                locking,
                new RewardStockTransactionService(rewards, repository, clock),
                repository,
                database,
                metrics,
                List.of());
    }

    @Override
    public void close() {
        if (factory != null) {
            factory.close();
        }
        pool.close();
    }
}
