package io.rewardstock.api;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Servers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Runs the commands of a page of the manual, in order and in one shell. */
class ManualTest {
    private static Node node;

    @BeforeAll
    static void start() throws Exception {
        node = new Node(Servers.newDatabase(), Clock.systemUTC());
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @Test
    void theCampaignPageRunsFromCreationToShipping() throws Exception {
        String output = run("campaigns.md");

        assertThat(output)
                .doesNotContain("\"code\"")
                .contains("Album,,,0,1,0,2500", "Box set,,,0,1,0,6000", "Poster,,,0,1,0,800", "\"outcome\":\"FUNDED\"");
        assertThat(node.api()
                        .get("/internal/reservations?projectId=" + project("aaaaaaaa"))
                        .each("/items", "status"))
                .containsExactly("CONFIRMED", "CONFIRMED", "RESTORED");
    }

    @Test
    void theAfterSalePageSwapsGivesAdmitsShipsAndCancels() throws Exception {
        String output = run("after-the-sale.md");

        assertThat(output)
                .containsOnlyOnce("\"code\"")
                .contains(
                        "ALREADY_REDEEMED",
                        "\"totalAmount\":5000",
                        "\"totalAmount\":12000",
                        ",Jacket,",
                        "\"outcome\":\"CANCELLED\"",
                        ",-9000,KRW,REWARD_CANCELLED,");
        await().untilAsserted(() -> assertThat(node.api()
                        .get("/internal/reservations?projectId=" + project("bbbbbbbb"))
                        .each("/items", "totalAmount"))
                .containsExactly("18000", "12000", "12000", "9000"));
    }

    @Test
    void theMoneyPageHasItsNumbers() throws Exception {
        assertThat(run("money.md"))
                .doesNotContain("\"code\"")
                .contains(
                        ",-5000,USD,REWARD_CANCELLED,",
                        "\"charged\":{\"reservations\":5,\"amount\":54000},\"refunded\":{\"reservations\":5,\"amount\":42000}");
        await().untilAsserted(() -> assertThat(node.api()
                        .get("/internal/billing?settled=false&projectId=" + project("cccccccc"))
                        .each("/items", "amount"))
                .containsExactly("-4000", "-1000", "5000", "-5000", "2000", "-2000", "-15000", "-5000"));
    }

    @Test
    void theImportPageImportsAndChecks() throws Exception {
        assertThat(run("importing-orders.md"))
                .doesNotContain("\"code\"")
                .contains(
                        "\"held\":{\"backers\":1,\"amount\":2500},\"sold\":{\"backers\":1,\"amount\":4400}",
                        "\"USD\",\"charged\":{\"reservations\":2,\"amount\":7900},\"refunded\":{\"reservations\":0",
                        "\"amount\":0},\"refunded\":{\"reservations\":2,\"amount\":3500}",
                        "\"consistent\":true");
    }

    @Test
    void everyLinkInTheManualLeadsToAFileAndAHeading() throws IOException {
        List<Path> pages;
        try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
            pages = Stream.concat(docs, Stream.of(Path.of("../README.md"), Path.of("../CHANGELOG.md")))
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }
        for (Path page : pages) {
            for (MatchResult link : Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)")
                    .matcher(Files.readString(page))
                    .results()
                    .toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).as("a link in %s", page).exists();
                if (link.group(2) != null) {
                    assertThat(anchors(target))
                            .as("%s in %s", link.group(), page)
                            .contains(link.group(2));
                }
            }
        }
    }

    /** Each page's ids have a prefix of their own. */
    private static String project(String prefix) {
        return prefix + "-0000-4000-8000-000000000001";
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^a-z0-9 -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static String run(String page) throws Exception {
        String script = Pattern.compile("(?s)```sh\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs", page)))
                .results()
                .map(block -> block.group(1)
                        .replace("localhost:18083", "127.0.0.1:" + node.api().port()))
                .collect(joining());
        Programs.require("curl", "apt install curl");
        return Programs.run(Programs.require("bash", "apt install bash"), "-euc", script);
    }
}
