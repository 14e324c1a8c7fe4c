package io.rewardstock.infra.embedded;

import io.rewardstock.infra.settings.CannotStartException;
import io.rewardstock.infra.settings.Profile;
import io.rewardstock.infra.settings.Settings;
import java.io.IOException;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.core.type.AnnotatedTypeMetadata;

/** With no {@code spring.datasource.url}, the service brings its own servers. They stop after everything that uses them. */
@Configuration(proxyBeanMethods = false)
@Conditional(EmbeddedServers.NoOwnDatabase.class)
public class EmbeddedServers {
    static final class NoOwnDatabase implements org.springframework.context.annotation.Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            String url = context.getEnvironment().getProperty("spring.datasource.url");
            if (url != null && !url.startsWith("jdbc:postgresql:")) {
                throw new CannotStartException(
                        "spring.datasource.url must look like jdbc:postgresql://host:5432/database, or be left out.");
            }
            return url == null;
        }
    }

    /** Only the redis profile's lock and the seat gate use Redis. The gate is on by default in the one-command profiles. */
    static final class RedisIsWanted implements org.springframework.context.annotation.Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            Environment environment = context.getEnvironment();
            Profile profile = Profile.of(environment);
            return !ownRedis(environment)
                    && (profile == Profile.REDIS
                            || Binder.get(environment)
                                    .bind("reward.seats.gate", Boolean.class)
                                    .orElse(profile != Profile.BATCHED));
        }
    }

    public static boolean ownRedis(Environment environment) {
        return Stream.of("url", "host", "port", "sentinel.master", "cluster.nodes", "cluster.nodes[0]")
                .anyMatch(name -> environment.containsProperty("spring.data.redis." + name));
    }

    @Bean
    DataFolder dataFolder(Settings settings) {
        return new DataFolder(settings.dataDir());
    }

    @Bean
    EmbeddedDatabase embeddedDatabase(DataFolder folder) {
        return new EmbeddedDatabase(folder.path());
    }

    @Bean
    @Conditional(RedisIsWanted.class)
    EmbeddedRedis embeddedRedis(DataFolder folder, Profile profile, Settings settings)
            throws IOException, InterruptedException {
        return new EmbeddedRedis(
                folder.path(),
                profile == Profile.REDIS || Boolean.TRUE.equals(settings.seats().gate()),
                UUID.randomUUID().toString());
    }
}
