package io.rewardstock.infra.kafka;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.AutoConfigurationImportFilter;
import org.springframework.boot.autoconfigure.AutoConfigurationMetadata;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.EnvironmentAware;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.core.env.Environment;
import org.springframework.core.type.AnnotatedTypeMetadata;

/** Without {@code spring.kafka.bootstrap-servers}, neither the service's Kafka beans nor Spring's are made. */
public final class KafkaEnabledCondition implements Condition, AutoConfigurationImportFilter, EnvironmentAware {
    private boolean set;

    @Override
    public void setEnvironment(Environment environment) {
        set = in(environment);
    }

    @Override
    public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
        return in(context.getEnvironment());
    }

    @Override
    public boolean[] match(@Nullable String[] configurations, AutoConfigurationMetadata metadata) {
        boolean[] wanted = new boolean[configurations.length];
        for (int i = 0; i < wanted.length; i++) {
            wanted[i] = set || !String.valueOf(configurations[i]).startsWith("org.springframework.boot.kafka.");
        }
        return wanted;
    }

    private static boolean in(Environment environment) {
        return Binder.get(environment)
                .bind("spring.kafka.bootstrap-servers", String[].class)
                .map(servers -> servers.length > 0)
                .orElse(false);
    }
}
