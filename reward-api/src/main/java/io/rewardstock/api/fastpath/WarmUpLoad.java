package io.rewardstock.api.fastpath;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.reward.RewardTerms;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The warm-up's requests. They take every branch that real ones will, since the JIT discards compiled code when it
 * meets a new branch.
 */
final class WarmUpLoad implements AutoCloseable {
    static final int SIZE = 100;

    private final List<Socket> sockets = new ArrayList<>();
    private final byte[] answer = new byte[4_096];
    private final SplittableRandom random = new SplittableRandom();
    private final int port;
    private final String headers;
    private final List<String> items = new ArrayList<>();

    WarmUpLoad(StockCommands stock, int port, String token) {
        this.port = port;
        headers = "Host: 127.0.0.1:" + port + "\r\nAuthorization: Bearer " + token + "\r\n";
        String plain = item(stock, Long.MAX_VALUE - 1, null);
        String limited = item(stock, Long.MAX_VALUE - 1, 2);
        items.addAll(List.of(plain, plain, plain, limited, plain + "," + limited, item(stock, 0, null)));
    }

    /** Returns how many requests were answered. */
    long runUntil(long endsAtNanos) throws IOException {
        String[] fundings = new String[SIZE];
        long rounds = 0;
        for (; System.nanoTime() - endsAtNanos < 0; rounds++) {
            while (sockets.size() < SIZE) {
                sockets.add(connect());
            }
            for (int i = 0; i < SIZE; i++) {
                boolean highPriority = fundings[i] != null && random.nextInt(6) == 0;
                fundings[i] = highPriority ? fundings[i] : new UUID(random.nextLong(), random.nextLong()).toString();
                sockets.get(i)
                        .getOutputStream()
                        .write((highPriority ? settle(fundings[i]) : reserve(fundings[i], i)).getBytes(UTF_8));
            }
            for (Socket socket : sockets) {
                read(socket);
            }
            sockets.remove(random.nextInt(SIZE)).close();
        }
        return rounds * SIZE;
    }

    private String reserve(String fundingId, int caller) {
        String item = items.get(random.nextInt(items.size()));
        String route = caller == 0 && !item.contains("},") ? "join-waiting-room" : "reserve-stock";
        return post(route, fundingId, "{\"fundingId\":\"" + fundingId + "\",\"items\":[" + item + "]}");
    }

    private String settle(String fundingId) {
        return post((random.nextInt(4) == 0 ? "restore-stock/" : "confirm-reservations/") + fundingId, fundingId, "");
    }

    private String post(String route, String userId, String body) {
        String more = random.nextBoolean()
                ? ""
                : "User-Agent: warm-up\r\nAccept: */*\r\nAccept-Encoding: gzip\r\nConnection: keep-alive\r\n";
        return "POST /internal/rewards/" + route + " HTTP/1.1\r\n" + headers + more + "X-User-Id: " + userId
                + "\r\nContent-Type: application/json\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
    }

    /** Each answer is one small write that ends its JSON. */
    private void read(Socket socket) throws IOException {
        int length = socket.getInputStream().read(answer);
        if (length <= 0 || answer["HTTP/1.1 ".length()] == '5' || answer[length - 1] != '}') {
            throw new IOException("a request was answered "
                    + new String(answer, 0, Math.max(0, length), UTF_8).replaceAll("\\s+", " "));
        }
    }

    private Socket connect() throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout(5_000);
        return socket;
    }

    private static String item(StockCommands stock, long total, @Nullable Integer limit) {
        UUID id = UUID.randomUUID();
        stock.submit(new CreateReward(
                        id, id, new RewardTerms("Warm-up", null, 30_000, total, limit, 600, null, null), List.of()))
                .join()
                .value();
        return "{\"rewardId\":\"" + id + "\",\"quantity\":1}";
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
