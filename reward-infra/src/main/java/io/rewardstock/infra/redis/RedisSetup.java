package io.rewardstock.infra.redis;

import io.rewardstock.infra.embedded.EmbeddedRedis;
import java.time.Duration;
import org.redisson.config.BaseConfig;
import org.redisson.config.Config;
import org.redisson.config.ConstantDelay;
import org.redisson.spring.starter.RedissonAutoConfigurationCustomizer;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;

/** Redisson connects at start-up by default, and takes about 20 seconds to give up on a silent server. Neither will do. */
@Component
class RedisSetup implements RedissonAutoConfigurationCustomizer {
    private final ObjectProvider<EmbeddedRedis> embedded;

    RedisSetup(ObjectProvider<EmbeddedRedis> embedded) {
        this.embedded = embedded;
    }

    @Override
    public void customize(Config config) {
        config.setLazyInitialization(true).setThreads(2).setNettyThreads(4);
        // With replicas, each lock would wait a second for a lagging one and then throw. A lost lock does no harm here.
        config.setCheckLockSyncedSlaves(false).setSlavesSyncTimeout(100);
        embedded.ifAvailable(redis -> config.useSingleServer().setAddress("redis://127.0.0.1:" + redis.port()));
        BaseConfig<?> servers = config.isClusterConfig()
                ? config.useClusterServers()
                : config.isSentinelConfig() ? config.useSentinelServers() : config.useSingleServer();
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
