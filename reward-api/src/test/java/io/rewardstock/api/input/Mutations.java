package io.rewardstock.api.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.rewardstock.api.support.TestRun;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Seeded damage to good requests. -Dfuzz.rounds and -Dfuzz.seed make a longer or another run. */
final class Mutations {
    static final int ROUNDS = Integer.getInteger("fuzz.rounds", TestRun.THOROUGH ? 2_500 : 1_000);
    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "0",
            "-1",
            "1e400",
            "1.5",
            "2147483648",
            "9223372036854775807",
            "9223372036854775808",
            "\"\"",
            "\"\\u0000\"",
            "\"\\udc00\"",
            "\"${1+1}{max}\"",
            "\"'; drop table reward\"",
            "\"+999999999-01-01T00:00:00Z\"",
            "\"0000-01-01T00:00:00Z\"",
            "\"9999-12-31T23:59:59Z\"",
            "[]",
            "[null]",
            "[[]]",
            "{}",
            "[{}]",
            "{\"\\ud800\":1}",
            "[".repeat(2_000),
            "9".repeat(2_000));
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[\\w.-]+|\\[[^\\[\\]]*]");
    private static final byte[] BYTES = ",;\t\"\r\n\0\\{}[]:-09 \u00ff\u00c0\u00ed".getBytes(ISO_8859_1);

    final Random random = new Random(Long.getLong("fuzz.seed", 1));

    byte[] mutate(String text) {
        if (random.nextInt(3) > 0) {
            List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
            MatchResult token = tokens.get(random.nextInt(tokens.size()));
            return (text.substring(0, token.start())
                            + VALUES.get(random.nextInt(VALUES.size()))
                            + text.substring(token.end()))
                    .getBytes(UTF_8);
        }
        byte[] bytes = text.getBytes(UTF_8);
        for (int i = random.nextInt(4); i >= 0; i--) {
            bytes[random.nextInt(random.nextInt(5) == 0 ? 4 : bytes.length)] = BYTES[random.nextInt(BYTES.length)];
        }
        return random.nextInt(5) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }

    /** A query string with one value replaced, or with a parameter repeated, cut short or damaged. */
    String mutateQuery(String query) {
        List<String> parameters = new ArrayList<>(List.of(query.split("&", -1)));
        int at = random.nextInt(parameters.size());
        String name = parameters.get(at).split("=", 2)[0];
        String value =
                VALUES.get(random.nextInt(VALUES.size())).replace("\"", "").replace("\\u0000", "\0");
        switch (random.nextInt(8)) {
            case 0 -> parameters.add(parameters.get(at));
            case 1 -> parameters.set(at, name);
            case 2, 3 ->
                parameters.set(
                        at,
                        URLEncoder.encode(new String(mutate(parameters.get(at)), ISO_8859_1), ISO_8859_1)
                                .replace("%3D", "="));
            default -> parameters.set(at, name + "=" + URLEncoder.encode(value, UTF_8));
        }
        parameters.removeIf(other -> !other.startsWith(name) && random.nextInt(4) == 0);
        return String.join("&", parameters);
    }
}
