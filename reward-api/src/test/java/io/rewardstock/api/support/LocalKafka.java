package io.rewardstock.api.support;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;

/** A real broker in this JVM. Unlike Spring's embedded one it can stop, and start again on the same port with its data. */
public final class LocalKafka implements AutoCloseable {
    private final int port;
    private final KafkaConfig config;
    private KafkaRaftServer server;

    /** Like most brokers in production, it makes no topics by itself. Each of {@code more} is a line of its settings. */
    public LocalKafka(int port, String... more) throws Exception {
        this.port = port;
        for (String logger : List.of("kafka", "org.apache.kafka", "state.change.logger")) {
            LoggingSystem.get(getClass().getClassLoader()).setLogLevel(logger, LogLevel.OFF);
        }
        String folder = Servers.folder().toString();
        int controller = Programs.freePort();
        Properties settings = new Properties();
        settings.load(new java.io.StringReader("""
                process.roles=broker,controller
                node.id=1
                listeners=PLAINTEXT://127.0.0.1:%1$d,CONTROLLER://127.0.0.1:%2$d
                controller.listener.names=CONTROLLER
                controller.quorum.voters=1@127.0.0.1:%2$d
                log.dirs=%3$s
                auto.create.topics.enable=false
                num.partitions=3
                offsets.topic.replication.factor=1
                offsets.topic.num.partitions=1
                transaction.state.log.replication.factor=1
                transaction.state.log.min.isr=1
                transaction.state.log.num.partitions=1
                group.initial.rebalance.delay.ms=0
                broker.heartbeat.interval.ms=500
                broker.session.timeout.ms=3000
                log.cleaner.enable=false
                """.formatted(port, controller, folder)
                + String.join("\n", more).replace("$CONTROLLER", "CONTROLLER://127.0.0.1:" + controller)));
        config = new KafkaConfig(settings);
        new Formatter()
                .setPrintStream(new PrintStream(OutputStream.nullOutputStream()))
                .setNodeId(1)
                .setClusterId(Uuid.randomUuid().toString())
                .setControllerListenerName("CONTROLLER")
                .setMetadataLogDirectory(folder)
                .setDirectories(List.of(folder))
                .run();
        Servers.stoppedAtExit(this).start();
    }

    /** With a second port that asks for this mechanism. */
    public static LocalKafka withSasl(int saslPort, String mechanism, String... more) throws Exception {
        int port = Programs.freePort();
        return new LocalKafka(
                port,
                "listeners=PLAINTEXT://127.0.0.1:" + port + ",SASL_PLAINTEXT://127.0.0.1:" + saslPort + ",$CONTROLLER",
                "listener.security.protocol.map=PLAINTEXT:PLAINTEXT,SASL_PLAINTEXT:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT",
                "sasl.enabled.mechanisms=" + mechanism,
                String.join("\n", more));
    }

    public String address() {
        return "127.0.0.1:" + port;
    }

    public synchronized void start() {
        if (server == null) {
            server = new KafkaRaftServer(config, Time.SYSTEM);
            server.startup();
        }
    }

    @Override
    public synchronized void close() {
        if (server != null) {
            server.shutdown();
            server.awaitShutdown();
            server = null;
        }
    }
}
