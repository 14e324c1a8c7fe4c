package io.rewardstock.infra.postgres.connection;

import com.zaxxer.hikari.HikariDataSource;
import io.rewardstock.infra.settings.Profile;
import java.util.Properties;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Bounds every wait on a pooled connection, and keeps its plans on the indexes. */
@Component
class PoolSetup implements BeanPostProcessor {
    /**
     * The two transaction timeouts free the locks of a frozen node; {@code transaction_timeout} exists from PostgreSQL
     * 17. The planner switches matter because a plan is cached while a table is still empty, and a rush fills the table
     * long before it is next analysed.
     */
    private static final String SESSION = """
            select set_config(name, value, false)
            from (values ('lock_timeout', '%dms'), ('statement_timeout', '4s'),
                         ('idle_in_transaction_session_timeout', '5s'), ('transaction_timeout', '8s'),
                         ('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on')),
                         ('default_transaction_isolation', 'read committed'), ('client_min_messages', 'warning'),
                         ('jit', 'off'), ('max_parallel_workers_per_gather', '0'),
                         ('enable_seqscan', 'off'), ('enable_hashjoin', 'off'), ('enable_mergejoin', 'off')
                 ) wanted (name, value)
            where current_setting(name, true) is not null""";

    private final Environment environment;

    PoolSetup(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Object postProcessBeforeInitialization(Object bean, String name) {
        if (bean instanceof HikariDataSource pool) {
            String own = pool.getConnectionInitSql();
            pool.setConnectionInitSql(
                    SESSION.formatted(Profile.of(environment).rowLockWait().toMillis())
                            + (own == null ? "" : ";" + own));
            Properties driver = pool.getDataSourceProperties();
            driver.putIfAbsent("ApplicationName", "reward-stock");
            driver.putIfAbsent("connectTimeout", "2");
            driver.putIfAbsent("socketTimeout", "5");
            driver.putIfAbsent("tcpKeepAlive", "true");
            driver.putIfAbsent("binaryTransferEnable", "UUID_ARRAY,TIMESTAMPTZ_ARRAY");
            // With several hosts, the driver would go on believing for 10 s that the old primary is the one.
            driver.putIfAbsent("hostRecheckSeconds", "1");
        }
        return bean;
    }
}
