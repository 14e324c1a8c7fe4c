package io.rewardstock.api.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.UUID.randomUUID;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.api.contract.IsolationTest;
import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.RawCall;
import io.rewardstock.api.support.Server;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.TestDatabase;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.infra.settings.Profile;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Behind a real nginx, with the configuration that the manual gives. */
@Slow
class ProxyTest {
    private final Cluster cluster = Cluster.shared();
    private final Api direct = cluster.node(Profile.BATCHED).api();

    @Test
    void plansLinksAndLivePagesGetThrough() throws Exception {
        Api proxy = new Api(Programs.freePort());
        Api privateProxy = new Api(Programs.freePort());
        Path folder = Server.openFolder();
        String server = Files.readString(Path.of("../docs/operations.md"))
                .replaceFirst("(?s).*```nginx\n(.*?)```.*", "$1")
                .replaceFirst("listen 443 ssl;", "listen 127.0.0.1:" + proxy.port() + ";")
                .replaceFirst("listen 10.0.0.9:8443 ssl;", "listen 127.0.0.1:" + privateProxy.port() + ";")
                .replaceAll("ssl_certificate.*", "")
                .replace("10.0.0.1:18083", "127.0.0.1:" + direct.port())
                .replace("10.0.0.2:18083", "127.0.0.1:" + cluster.api(0).port());
        String temporary = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path " + folder.resolve(kind) + ";")
                .collect(joining());
        Path file = Files.writeString(
                folder.resolve("nginx.conf"),
                "daemon off; pid " + folder + "/pid; events {} http { access_log off; " + temporary + server + "}");

        try (Server nginx = new Server(
                proxy.port(),
                Programs.require("nginx", "apt install nginx-light"),
                "-e",
                "stderr",
                "-c",
                file.toString())) {
            Shop shop = new Shop(privateProxy.with("Origin", privateProxy.url("")));
            proxy.get("/").ok();
            proxy.get("/assets/backer/main.js").ok();
            assertThat(List.of(
                            "/internal/rewards",
                            "/console/",
                            "/actuator/prometheus",
                            "/sign-in.html",
                            "/api/../internal/rewards"))
                    .allMatch(path -> proxy.get(path).status() == 404);
            UUID hall = shop.reward(0);
            shop.loadPlan(hall, "row,number,note\nA,1," + "x".repeat(4_000_000)).ok();
            Answer link = shop.backerSession(randomUUID());

            assertThat(link.at("/url")).startsWith(privateProxy.url("/#token="));
            try (RawCall live = new RawCall(proxy.bearing(link.at("/token")), "GET /api/live?after=0 HTTP/1.0")) {
                assertThat(new BufferedReader(new InputStreamReader(live.in(), UTF_8))
                                .lines()
                                .anyMatch(line -> line.startsWith("data:")))
                        .isTrue();
            }
        }
    }

    @Test
    void anExportThatBreaksMidwayNeverLooksWhole() throws Exception {
        TestDatabase database = Servers.newDatabase();
        try (Node node = new Node(database, new MovableClock())) {
            Shop shop = new Shop(node.api());
            UUID reward = shop.reward(null);
            node.bean(RewardStockService.class)
                    .executeJob(Stream.generate(() -> IsolationTest.reserve(reward, randomUUID()))
                            .limit(2_000)
                            .toList());
            try (RawCall whole = new RawCall(node.api(), "GET /internal/reservations.csv HTTP/1.0")) {
                assertThat(whole.rest()).startsWith("HTTP/1.1 200").containsIgnoringCase("Content-Length: ");
            }
            database.sql()
                    .update(
                            "update reservation set status = 'DAMAGED' where funding_id = (select funding_id from reservation order by created_at desc, funding_id desc limit 1)");

            assertThatThrownBy(() -> node.api().get("/internal/reservations.csv"))
                    .isInstanceOf(UncheckedIOException.class);
            try (RawCall broken = new RawCall(node.api(), "GET /internal/reservations.csv HTTP/1.0")) {
                assertThat(broken.rest()).startsWith("HTTP/1.1 503").doesNotContain("fundingId");
            }
        }
    }
}
