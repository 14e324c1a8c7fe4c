package io.rewardstock.infra.relay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.relay.Receiver;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.text.Texts;
import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.json.EventResponse;
import io.rewardstock.infra.settings.WebhookSettings;
import java.io.IOException;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import tools.jackson.databind.json.JsonMapper;

/** Posts deliveries, signed as Standard Webhooks specifies. */
public final class WebhookReceiver implements Receiver {
    record Delivery(List<EventResponse> events) {}

    private static final Executor AT_DEADLINE = CompletableFuture.delayedExecutor(PATIENCE.toMillis(), MILLISECONDS);

    private final CloseableHttpClient http = HttpClients.custom()
            .useSystemProperties()
            .disableRedirectHandling()
            .disableAutomaticRetries()
            .disableCookieManagement()
            .disableContentCompression()
            .build();
    private final WebhookSettings settings;
    private final JsonMapper json;

    public WebhookReceiver(WebhookSettings settings, JsonMapper json) {
        this.settings = settings;
        this.json = json;
    }

    @Override
    public int capacity() {
        return 500;
    }

    @Override
    public boolean wants(EventType type) {
        return settings.types().isEmpty() || settings.types().contains(type);
    }

    @Override
    public Optional<String> deliver(UUID deliveryId, List<EventFeed.Event> events) {
        String body = json.writeValueAsString(
                new Delivery(events.stream().map(EventResponse::of).toList()));
        HttpPost post = new HttpPost(settings.url());
        CompletableFuture<Void> deadline = CompletableFuture.runAsync(post::cancel, AT_DEADLINE);
        try {
            int status = send(sign(post, "msg_" + deliveryId, body));
            return status / 100 == 2 ? Optional.empty() : Optional.of("It answered " + status);
        } catch (ConnectException | UnknownHostException unreachable) {
            return Optional.of("No connection could be made: " + Availability.describe(unreachable));
        } catch (IOException
                | IllegalArgumentException
                | IllegalStateException
                | EmptyWebhookSecretException
                | WebhookSigningException failure) {
            return Optional.of(
                    post.isCancelled()
                            ? "No answer within " + PATIENCE.toSeconds() + " s"
                            : Texts.printable(Availability.describe(failure)));
        } finally {
            deadline.cancel(false);
        }
    }

    /** The status is all that counts. The body is never read, so one without end costs nothing. */
    private int send(HttpPost post) throws IOException {
        ClassicHttpResponse answer = http.executeOpen(null, post, null);
        if (answer.getEntity() != null && answer.getEntity().getContentLength() != 0) {
            post.cancel();
        } else {
            answer.close();
        }
        return answer.getCode();
    }

    private HttpPost sign(HttpPost post, String id, String body)
            throws EmptyWebhookSecretException, WebhookSigningException {
        // A receiver compares this with its wall clock, so it is not the database's time.
        long timestamp = Instant.now().getEpochSecond();
        post.setHeader("webhook-id", id);
        post.setHeader("webhook-timestamp", timestamp);
        post.setHeader("webhook-signature", new Webhook(settings.secret()).sign(id, timestamp, body));
        post.setEntity(new ByteArrayEntity(body.getBytes(UTF_8), ContentType.create("application/json")));
        return post;
    }
}
