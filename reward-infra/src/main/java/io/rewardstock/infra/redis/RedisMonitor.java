package io.rewardstock.infra.redis;

import io.rewardstock.infra.embedded.EmbeddedRedis;
import io.rewardstock.infra.embedded.EmbeddedServers;
import io.rewardstock.infra.health.Availability;
import java.time.Duration;
import org.redisson.api.RedissonClient;
import org.redisson.client.codec.StringCodec;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.core.env.Environment;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Knows whether there is a Redis and whether it answers, so that no request has to wait to find out. */
@Component
public class RedisMonitor {
    private static final Duration DOUBT = Duration.ofSeconds(30);

    private final RedissonClient redisson;
    private final Availability availability = new Availability("Redis");
    private final boolean configured;
    private volatile long doubtfulUntilNanos = System.nanoTime();

    RedisMonitor(RedissonClient redisson, ObjectProvider<EmbeddedRedis> embedded, Environment environment) {
        this.redisson = redisson;
        configured = embedded.stream().anyMatch(EmbeddedRedis::running) || EmbeddedServers.ownRedis(environment);
        check();
    }

    public boolean configured() {
        return configured;
    }

    public boolean up() {
        return configured() && availability.up();
    }

    /** Marks Redis as down until the next check finds it well. */
    public void failed(Throwable failure) {
        doubtfulUntilNanos = System.nanoTime() + DOUBT.toNanos();
        availability.failed(failure);
    }

    /** Whether a command that timed out may have been carried out since. */
    boolean failedLately() {
        return doubtfulUntilNanos - System.nanoTime() > 0;
    }

    /** A write, since a Redis that is read-only or out of memory is of no use. */
    @Scheduled(fixedDelay = 250)
    final void check() {
        if (!configured) {
            return;
        }
        try {
            redisson.getBucket("reward:watch", StringCodec.INSTANCE).set("", Duration.ofSeconds(5));
            availability.worked();
        } catch (RuntimeException failure) {
            if (!Thread.currentThread().isInterrupted()) {
                failed(failure);
            }
        }
    }
}
