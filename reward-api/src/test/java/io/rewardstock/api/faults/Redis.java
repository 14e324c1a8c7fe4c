package io.rewardstock.api.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;

/** The nodes' Redis: one server, or two behind a Sentinel. */
interface Redis extends AutoCloseable {
    List<String> settings();

    /** Of the server that takes writes. */
    int port();

    @Override
    void close() throws IOException;

    default String ask(String command) throws IOException {
        return ask(port(), command);
    }

    default long pid() throws IOException {
        return Long.parseLong(ask("INFO server").replaceFirst("(?s).*process_id:(\\d+).*", "$1"));
    }

    /** The first piece of the last answer, which is all of a short one. */
    static String ask(int port, String... commands) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            byte[] answer = new byte[8_192];
            int length = 0;
            for (String command : commands) {
                socket.getOutputStream().write((command + "\r\n").getBytes(UTF_8));
                length = socket.getInputStream().read(answer);
            }
            return new String(answer, 0, length, UTF_8);
        }
    }
}
