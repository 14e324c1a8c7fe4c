package io.rewardstock.api.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;

/** A private RabbitMQ on loopback, with a port mapper of its own. */
public final class LocalRabbit implements AutoCloseable {
    private final Path folder = Servers.folder();
    private final int port = Programs.freePort();
    private final ProcessBuilder command =
            new ProcessBuilder(Programs.require("rabbitmq-server", "apt install rabbitmq-server"));
    private final Process portMapper;
    private Process broker;

    public LocalRabbit() throws IOException {
        String mapperPort = Integer.toString(Programs.freePort());
        portMapper = new ProcessBuilder(
                        Programs.require("epmd", "apt install rabbitmq-server"),
                        "-address",
                        "127.0.0.1",
                        "-port",
                        mapperPort)
                .start();
        Map<String, String> environment = command.environment();
        Stream.of("HOME", "RABBITMQ_MNESIA_BASE", "RABBITMQ_LOG_BASE")
                .forEach(name -> environment.put(name, folder.toString()));
        Stream.of("RABBITMQ_CONF_ENV_FILE", "RABBITMQ_CONFIG_FILE", "RABBITMQ_ENABLED_PLUGINS_FILE")
                .forEach(name -> environment.put(name, folder.resolve(name).toString()));
        environment.putAll(
                Map.of(
                        "ERL_EPMD_PORT",
                        mapperPort,
                        "RABBITMQ_NODENAME",
                        "test@localhost",
                        "RABBITMQ_NODE_IP_ADDRESS",
                        "127.0.0.1",
                        "RABBITMQ_NODE_PORT",
                        Integer.toString(port),
                        "RABBITMQ_DIST_PORT",
                        Integer.toString(Programs.freePort()),
                        "RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS",
                        "-start_epmd false -kernel inet_dist_use_interface {127,0,0,1} +sbwt none +sbwtdcpu none +sbwtdio none"));
        start();
    }

    public int port() {
        return port;
    }

    public void start() throws IOException {
        Path output = folder.resolve("output.log");
        broker = command.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        await().atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> assertThat(output).content().contains("completed with"));
    }

    public void stop() {
        broker.destroy();
        broker.onExit().join();
    }

    @Override
    public void close() {
        stop();
        portMapper.destroy();
    }
}
