package io.rewardstock.api.monitoring;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.protobuf.ByteString;
import com.sun.net.httpserver.HttpServer;
import io.micrometer.tracing.propagation.Propagator;
import io.opentelemetry.proto.collector.trace.v1.ExportTraceServiceRequest;
import io.opentelemetry.proto.trace.v1.Span;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Shop;
import io.rewardstock.infra.settings.Profile;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.NoSuchBeanDefinitionException;

class TracingTest {
    private static final String PARENT = "00f067aa0ba902b7";

    @Test
    void aCallersTraceIsContinuedOnTheRushRoutesAndTheOthers() throws Exception {
        List<Span> spans = new CopyOnWriteArrayList<>();
        HttpServer receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/v1/traces", exchange -> {
            try (exchange) {
                ExportTraceServiceRequest.parseFrom(exchange.getRequestBody())
                        .getResourceSpansList()
                        .forEach(resource ->
                                resource.getScopeSpansList().forEach(scope -> spans.addAll(scope.getSpansList())));
                exchange.sendResponseHeaders(200, -1);
            }
        });
        receiver.start();
        String trace = randomUUID().toString().replace("-", "");
        try (Node node = new Node(
                Cluster.shared().database(),
                Cluster.shared().clock(),
                "--management.opentelemetry.tracing.export.otlp.endpoint=http://127.0.0.1:"
                        + receiver.getAddress().getPort() + "/v1/traces",
                "--management.opentelemetry.tracing.export.schedule-delay=50ms")) {
            Shop shop = new Shop(node.api().with("traceparent", "00-" + trace + "-" + PARENT + "-01"));
            shop.funding(shop.reward(1), 1).held();

            await().untilAsserted(() -> assertThat(spans)
                    .filteredOn(span -> hex(span.getTraceId()).equals(trace)
                            && hex(span.getParentSpanId()).equals(PARENT))
                    .extracting(Span::getName)
                    .containsExactlyInAnyOrder(
                            "http post /internal/rewards", "http post /internal/rewards/reserve-stock"));
            assertThat(spans).noneMatch(span -> span.getName().startsWith("task"));
        } finally {
            receiver.stop(0);
        }
    }

    @Test
    void withNoEndpointThereIsNoTracer() {
        assertThatThrownBy(() -> Cluster.shared().node(Profile.BATCHED).bean(Propagator.class))
                .isInstanceOf(NoSuchBeanDefinitionException.class);
    }

    private static String hex(ByteString id) {
        return HexFormat.of().formatHex(id.toByteArray());
    }
}
