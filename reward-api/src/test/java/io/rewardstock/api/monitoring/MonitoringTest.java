package io.rewardstock.api.monitoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.WebhookServer;
import java.io.File;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Slow
class MonitoringTest {
    private static final Path MONITORING =
            Path.of("../monitoring").toAbsolutePath().normalize();
    private static final String INSTALL = "apt install prometheus";

    @Test
    void theAlertsFireWhenTheyShould() throws Exception {
        String promtool = Programs.require("promtool", INSTALL);

        assertThat(Programs.run(promtool, "check", "config", MONITORING + "/prometheus/prometheus.yml"))
                .contains("SUCCESS");
        assertThat(Programs.run(promtool, "test", "rules", MONITORING + "/prometheus/alerts.test.yml"))
                .contains("SUCCESS");
    }

    @Test
    void everyPanelAndAlertHasDataFromARealRun() throws Exception {
        String prometheus = Programs.require("prometheus", INSTALL);
        String k6 = Programs.require("k6", "conda install -c conda-forge k6");
        WebhookServer hook = new WebhookServer();
        // The series of Kafka are there whether or not a broker is.
        Node node = new Node(
                Cluster.shared().database(),
                Cluster.shared().clock(),
                Stream.concat(
                                hook.settings("monitored").stream(),
                                Stream.of(
                                        "--spring.kafka.bootstrap-servers=127.0.0.1",
                                        "--reward.service-token=all",
                                        "--reward.keys.prometheus.token=metrics-only-local-token",
                                        "--reward.keys.prometheus.scopes=metrics"))
                        .toArray(String[]::new));
        Api service = node.api();
        Api queries = new Api(Programs.freePort());
        Path folder = Servers.folder();
        Path configuration = Files.writeString(
                folder.resolve("prometheus.yml"),
                Files.readString(MONITORING.resolve("prometheus/prometheus.yml"))
                        .replace("service:18083", "127.0.0.1:" + service.port())
                        .replace("interval: 2s", "interval: 1s")
                        .replace("alerts.yml", MONITORING + "/prometheus/alerts.yml"));
        Process server = new ProcessBuilder(
                        prometheus,
                        "--config.file=" + configuration,
                        "--storage.tsdb.path=" + folder.resolve("data"),
                        "--web.listen-address=127.0.0.1:" + queries.port(),
                        "--web.enable-remote-write-receiver")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        try (hook;
                node) {
            await().atMost(Duration.ofMinutes(1))
                    .ignoreExceptions()
                    .until(() -> ask(queries, "up == 1").size() == 1);

            String summary = Programs.run(
                    "env",
                    "BASE_URL=" + service.url(""),
                    "SERVICE_TOKEN=all",
                    "USERS=10",
                    "DURATION=8s",
                    "STOCK=200",
                    "K6_PROMETHEUS_RW_SERVER_URL=" + queries.url("/api/v1/write"),
                    "K6_PROMETHEUS_RW_PUSH_INTERVAL=1s",
                    "K6_PROMETHEUS_RW_TREND_STATS=p(50),p(95),p(99)",
                    k6,
                    "run",
                    "--quiet",
                    "--no-usage-report",
                    "--no-thresholds",
                    "--address=",
                    "--out=experimental-prometheus-rw",
                    "../perf/k6/stage.js");

            assertThat(summary).contains("\"reserved\": 200,", "\"stockMatches\": true");
            assertThat(expressions())
                    .hasSizeGreaterThan(25)
                    .allSatisfy(expression ->
                            assertThat(ask(queries, expression)).as(expression).isNotEmpty());
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    /** Every panel's queries, with Grafana's variables filled in, and each series that an alert names. */
    private static List<String> expressions() throws IOException {
        List<String> expressions = new ArrayList<>();
        for (File dashboard : MONITORING.resolve("grafana/dashboards").toFile().listFiles()) {
            for (JsonNode panel : JsonMapper.shared().readTree(dashboard).path("panels")) {
                assertThat(panel.path("targets"))
                        .as(panel.path("title").asString())
                        .isNotEmpty();
                panel.path("targets")
                        .forEach(target ->
                                expressions.add(target.path("expr").asString().replace("$__rate_interval", "1m")));
            }
        }
        Pattern.compile("\\b(reward|hikaricp|http)_\\w+")
                .matcher(Files.readString(MONITORING.resolve("prometheus/alerts.yml")))
                .results()
                .forEach(series -> expressions.add(series.group()));
        return expressions;
    }

    private static JsonNode ask(Api prometheus, String expression) {
        return prometheus
                .get("/api/v1/query?query=" + URLEncoder.encode(expression, UTF_8))
                .ok()
                .json()
                .at("/data/result");
    }
}
