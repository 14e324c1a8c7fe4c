package io.rewardstock.api.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A webhook's receiver on loopback. It keeps the deliveries whose signature the library's verifier accepts. */
public final class WebhookServer implements AutoCloseable {
    public static final String SECRET =
            "whsec_" + Base64.getEncoder().encodeToString("a secret for the tests alone".getBytes(UTF_8));

    public enum Manner {
        ACCEPT,
        FAIL,
        HANG,
        REDIRECT,
        BUSY,
        ENDLESS
    }

    public record Delivery(String id, String path, int bytes, List<JsonNode> events) {}

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Delivery> deliveries = new CopyOnWriteArrayList<>();
    private final Queue<Delivery> accepted = new ConcurrentLinkedQueue<>();
    private volatile Manner manner = Manner.ACCEPT;

    public WebhookServer() throws IOException {
        server.setExecutor(threads);
        server.createContext("/", this::receive);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/hook";
    }

    /** With two secrets, as while one replaces the other. The receiver knows the second. */
    public List<String> settings(String name) {
        return List.of(
                "--reward.webhooks." + name + ".url=" + url() + "?token=hush",
                "--reward.webhooks." + name + ".secret=whsec_" + "old0".repeat(8) + " " + SECRET);
    }

    public void behave(Manner next) {
        manner = next;
    }

    public List<Delivery> deliveries() {
        return deliveries;
    }

    public List<Delivery> accepted() {
        return List.copyOf(accepted);
    }

    /** Of each delivery once. */
    public List<JsonNode> events() {
        Set<String> seen = new HashSet<>();
        return deliveries.stream()
                .filter(delivery -> seen.add(delivery.id()))
                .flatMap(delivery -> delivery.events().stream())
                .toList();
    }

    private void receive(HttpExchange exchange) throws IOException {
        try (exchange) {
            Manner now = manner;
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            new Webhook(SECRET).verify(body, exchange.getRequestHeaders());
            Delivery delivery = new Delivery(
                    exchange.getRequestHeaders().getFirst("webhook-id"),
                    exchange.getRequestURI().getPath(),
                    body.getBytes(UTF_8).length,
                    JsonMapper.shared()
                            .readTree(body)
                            .path("events")
                            .valueStream()
                            .toList());
            deliveries.add(delivery);
            exchange.getResponseHeaders().set("Location", "/elsewhere");
            switch (now) {
                case ACCEPT -> {
                    accepted.add(delivery);
                    exchange.sendResponseHeaders(204, -1);
                }
                case FAIL -> exchange.sendResponseHeaders(500, -1);
                case REDIRECT -> exchange.sendResponseHeaders(307, -1);
                case BUSY -> {
                    exchange.getResponseHeaders().set("Retry-After", "120");
                    exchange.sendResponseHeaders(429, -1);
                }
                case HANG -> new CountDownLatch(1).await();
                case ENDLESS -> {
                    exchange.sendResponseHeaders(200, 0);
                    while (true) {
                        exchange.getResponseBody().write(new byte[4_096]);
                    }
                }
            }
        } catch (WebhookVerificationException | EmptyWebhookSecretException forged) {
            throw new IOException(forged);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }
}
