package io.rewardstock.api.access;

import io.rewardstock.infra.settings.CannotStartException;
import io.rewardstock.infra.settings.Settings;
import java.net.InetAddress;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Refuses to offer the service to the network unless it is guarded and its data will last. It runs before any server starts. */
@Component
class ExposureCheck implements BeanFactoryPostProcessor {
    private static final int SHORTEST_TOKEN = 16;

    @Override
    public void postProcessBeanFactory(ConfigurableListableBeanFactory beans) {
        Environment environment = beans.getBean(Environment.class);
        Binder binder = Binder.get(environment);
        Settings settings = binder.bindOrCreate("reward", Settings.class);
        if (!isLoopback(binder, "server.address")) {
            requireGuard(settings, "server.address");
            if (Stream.of("spring.datasource.url", "reward.data-dir")
                    .noneMatch(name -> binder.bind(name, String.class).isBound())) {
                throw new CannotStartException(
                        "server.address is not a loopback address, and no database is set, so sales would be stored in ./data, "
                                + "which a container loses. Set spring.datasource.url, or reward.data-dir to a folder that lasts.");
            }
        }
        if (environment.containsProperty("management.server.port")
                && !isLoopback(binder, "management.server.address")) {
            requireGuard(settings, "management.server.address");
        }
    }

    private static boolean isLoopback(Binder binder, String setting) {
        return binder.bind(setting, InetAddress.class)
                .map(InetAddress::isLoopbackAddress)
                .orElse(false);
    }

    private static void requireGuard(Settings settings, String address) {
        if (!settings.guarded() && !settings.trustNetwork()) {
            throw new CannotStartException(
                    address + " is not a loopback address, so anyone on the network could change stock. "
                            + "Set reward.service-token or a key, or reward.trust-network=true if the network is private.");
        }
        requireLong("reward.service-token", settings.serviceToken(), address);
        settings.keys().forEach((name, key) -> requireLong("reward.keys." + name + ".token", key.token(), address));
    }

    private static void requireLong(String setting, @Nullable String token, String address) {
        if (token != null && token.length() < SHORTEST_TOKEN) {
            throw new CannotStartException(setting + " must have at least " + SHORTEST_TOKEN + " characters, since "
                    + address + " is not a loopback address. Make one with: openssl rand -hex 24");
        }
    }
}
