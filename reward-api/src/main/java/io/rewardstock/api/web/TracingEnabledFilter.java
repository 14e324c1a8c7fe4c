package io.rewardstock.api.web;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.AutoConfigurationImportFilter;
import org.springframework.boot.autoconfigure.AutoConfigurationMetadata;
import org.springframework.context.EnvironmentAware;
import org.springframework.core.env.Environment;

/** Without an OTLP endpoint none of Spring's tracing beans is made, so no request pays for a span that goes nowhere. */
public final class TracingEnabledFilter implements AutoConfigurationImportFilter, EnvironmentAware {
    private boolean set;

    @Override
    public void setEnvironment(Environment environment) {
        set = Stream.of(
                        "management.opentelemetry.tracing.export.otlp.endpoint",
                        "management.opentelemetry.otlp.endpoint")
                .anyMatch(name -> !environment.getProperty(name, "").isEmpty());
    }

    @Override
    public boolean[] match(@Nullable String[] configurations, AutoConfigurationMetadata metadata) {
        boolean[] wanted = new boolean[configurations.length];
        for (int i = 0; i < wanted.length; i++) {
            wanted[i] = set
                    || !String.valueOf(configurations[i])
                            .matches("org\\.springframework\\.boot\\.(micrometer\\.tracing|opentelemetry)\\..*");
        }
        return wanted;
    }
}
