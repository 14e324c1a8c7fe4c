package io.rewardstock.infra.relay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.relay.Receiver;
import io.rewardstock.domain.relay.Relay;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.text.Texts;
import io.rewardstock.infra.json.EventResponse;
import io.rewardstock.infra.settings.WebhookSettings;
import java.io.IOException;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.DefaultHttpRequestRetryStrategy;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.NoHttpResponseException;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.util.TimeValue;
import org.springframework.core.NestedExceptionUtils;
import tools.jackson.databind.json.JsonMapper;

/** Posts deliveries, signed as Standard Webhooks specifies. */
public final class WebhookReceiver implements Receiver {
    record Delivery(List<EventResponse> events) {}

    /** Many frameworks refuse a body of over 100 kB unless they are told otherwise. */
    private static final int MAX_BYTES = 64 * 1024;

    private static final int GONE = 410;

    /** Only for reading Retry-After, as seconds or as a date. */
    private static final DefaultHttpRequestRetryStrategy RETRY_AFTER =
            new DefaultHttpRequestRetryStrategy(0, TimeValue.ofMilliseconds(1));

    private static final Executor AT_DEADLINE = CompletableFuture.delayedExecutor(TIMEOUT.toMillis(), MILLISECONDS);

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
        return 250;
    }

    @Override
    public int fit(List<EventFeed.Event> events) {
        int bytes = json.writeValueAsBytes(new Delivery(List.of())).length;
        for (int count = 0; count < events.size(); count++) {
            bytes += json.writeValueAsBytes(EventResponse.of(events.get(count))).length + 1;
            if (bytes > MAX_BYTES) {
                return Math.max(1, count);
            }
        }
        return events.size();
    }

    @Override
    public boolean wants(EventType type) {
        return settings.types().isEmpty() || settings.types().contains(type);
    }

    @Override
    public Optional<Failure> deliver(UUID deliveryId, List<EventFeed.Event> events) {
        String body = json.writeValueAsString(
                new Delivery(events.stream().map(EventResponse::of).toList()));
        HttpPost post = new HttpPost(settings.url());
        CompletableFuture<Void> deadline = CompletableFuture.runAsync(post::cancel, AT_DEADLINE);
        try {
            return send(sign(post, "msg_" + deliveryId, body));
        } catch (UnknownHostException unknown) {
            return Optional.of(new Failure("Its host name was not found"));
        } catch (ConnectException refused) {
            return Optional.of(new Failure("No connection could be made: nothing listens at its address"));
        } catch (NoHttpResponseException closed) {
            return Optional.of(new Failure("It closed the connection without an answer"));
        } catch (IOException
                | IllegalArgumentException
                | IllegalStateException
                | EmptyWebhookSecretException
                | WebhookSigningException failure) {
            return Optional.of(new Failure(
                    post.isCancelled()
                            ? "No answer within " + TIMEOUT.toSeconds() + " s"
                            : "The delivery failed: "
                                    + Texts.printable(requireNonNullElse(
                                            NestedExceptionUtils.getMostSpecificCause(failure)
                                                    .getMessage(),
                                            "no cause was given"))));
        } finally {
            deadline.cancel(false);
        }
    }

    /** The body is never read, so one without end costs nothing. */
    private Optional<Failure> send(HttpPost post) throws IOException {
        ClassicHttpResponse answer = http.executeOpen(null, post, null);
        if (answer.getEntity() != null && answer.getEntity().getContentLength() != 0) {
            post.cancel();
        } else {
            answer.close();
        }
        int status = answer.getCode();
        return status / 100 == 2
                ? Optional.empty()
                : Optional.of(new Failure(
                        "It answered " + status,
                        status == GONE
                                ? Relay.LONGEST_WAIT
                                : Duration.ofSeconds(RETRY_AFTER
                                        .getRetryInterval(answer, 1, HttpClientContext.create())
                                        .toSeconds())));
    }

    private HttpPost sign(HttpPost post, String id, String body)
            throws EmptyWebhookSecretException, WebhookSigningException {
        // A receiver compares this with its wall clock, so it is not the database's time.
        long timestamp = Instant.now().getEpochSecond();
        post.setHeader("webhook-id", id);
        post.setHeader("webhook-timestamp", timestamp);
        StringJoiner signatures = new StringJoiner(" ");
        for (String secret : settings.secrets()) {
            signatures.add(new Webhook(secret).sign(id, timestamp, body));
        }
        post.setHeader("webhook-signature", signatures.toString());
        post.setEntity(new ByteArrayEntity(body.getBytes(UTF_8), ContentType.create("application/json")));
        return post;
    }
}
