package io.rewardstock.infra.redis;

import io.rewardstock.infra.embedded.EmbeddedRedis;
import java.time.Duration;
import org.redisson.config.BaseConfig;
import org.redisson.config.Config;
import org.redisson.config.ConstantDelay;
import org.redisson.config.SentinelServersConfig;
import org.redisson.config.SingleServerConfig;
import org.redisson.spring.starter.RedissonAutoConfigurationCustomizer;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Redisson connects at start-up by default, and takes about 20 seconds to give up on a silent server. Neither will do. */
@Component
class RedisSetup implements RedissonAutoConfigurationCustomizer {
    private final ObjectProvider<EmbeddedRedis> embedded;

    private final boolean urlAsksForTls;

    RedisSetup(ObjectProvider<EmbeddedRedis> embedded, Environment environment) {
        this.urlAsksForTls =
                environment.getProperty("spring.data.redis.url", "").regionMatches(true, 0, "rediss:", 0, 7);
        this.embedded = embedded;
    }

    @Override
    public void customize(Config config) {
        config.setLazyInitialization(true).setThreads(2).setNettyThreads(4);
        // With replicas, each lock would wait a second for a lagging one and then throw. A lost lock does no harm here.
        config.setCheckLockSyncedSlaves(false).setSlavesSyncTimeout(100);
        embedded.ifAvailable(redis ->
                config.setPassword(redis.password()).useSingleServer().setAddress("redis://127.0.0.1:" + redis.port()));
        // In redis://:password@host the user is empty, which Redis would take for a name.
        if ("".equals(config.getUsername())) {
            config.setUsername(null);
        }
        BaseConfig<?> servers = config.isClusterConfig()
                ? config.useClusterServers()
                : config.isSentinelConfig() ? config.useSentinelServers() : config.useSingleServer();
        // Redisson's starter takes only the host, the port and the password from a URL.
        if (urlAsksForTls && servers instanceof SingleServerConfig single) {
            single.setAddress(single.getAddress().replaceFirst("^redis:", "rediss:"));
        }
        // Otherwise a first connection that finds too few sentinels is the last that Redisson tries.
        if (servers instanceof SentinelServersConfig sentinels) {
            sentinels.setCheckSentinelsList(false);
        }
        servers.setTimeout(1_000);
        servers.setConnectTimeout(1_000);
        servers.setSubscriptionTimeout(1_500);
        // A resent lock script would count as a second, re-entrant lock, and outlive its unlock.
        servers.setRetryAttempts(0);
        servers.setRetryDelay(new ConstantDelay(Duration.ofSeconds(1)));
        servers.setReconnectionDelay(new ConstantDelay(Duration.ofMillis(500)));
        servers.setPingConnectionInterval(3_000);
    }
}
