package io.rewardstock.api.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Calls one node. A body is sent as it is if it is text or bytes, and otherwise as JSON. */
public record Api(int port, List<String> headers, Duration timeout) {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    public Api(int port) {
        this(port, List.of("Content-Type", "application/json"));
    }

    public Api(int port, List<String> headers) {
        this(port, headers, Duration.ofSeconds(40));
    }

    /** A JSON object from names and values in turn. Values may be null. */
    public static Map<String, Object> json(Object... pairs) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            object.put((String) pairs[i], pairs[i + 1]);
        }
        return object;
    }

    public Api with(String header, Object value) {
        return new Api(
                port,
                Stream.concat(headers.stream(), Stream.of(header, value.toString()))
                        .toList(),
                timeout);
    }

    public Api waiting(Duration longer) {
        return new Api(port, headers, longer);
    }

    public Api bearing(String token) {
        return with("Authorization", "Bearer " + token);
    }

    public String url(String path) {
        return "http://127.0.0.1:" + port + path;
    }

    public Answer get(String path) {
        return call("GET", path, null);
    }

    public Answer post(String path, Object body) {
        return call("POST", path, body);
    }

    public Answer call(String method, String path, Object body) {
        byte[] bytes = body instanceof byte[] raw
                ? raw
                : body instanceof String text
                        ? text.getBytes(UTF_8)
                        : JsonMapper.shared().writeValueAsBytes(body);
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url(path)))
                .timeout(timeout)
                .method(
                        method,
                        body == null
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofByteArray(bytes));
        for (int i = 0; i < headers.size(); i += 2) {
            request.setHeader(headers.get(i), headers.get(i + 1));
        }
        try {
            HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Answer(response.statusCode(), response.headers().map(), response.body());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupted);
        }
    }
}
