package io.rewardstock.api.faults;

import static io.rewardstock.api.support.Funding.item;
import static java.util.UUID.randomUUID;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What is on sale, and what buyers and operators do with it. */
final class Stories {
    private static final int BUYERS = 16;

    final UUID plenty;
    final UUID scarce;
    final UUID hall;

    private final Traffic traffic;
    private final Shop shop;
    private final boolean queueing;
    private final UUID room;
    private final UUID box;

    /** Scarce, and sold with no lock: their pool has no purchase limit. */
    private final List<UUID> counted;

    private final UUID poster;
    private final UUID theatre;

    /** Tickets of each type, to be picked. */
    private final List<Map<String, Object>> tickets;

    /** A project that is funded and then fails in mid-rush, again and again. */
    private volatile UUID shortLived;

    private final List<UUID> users = Stream.generate(UUID::randomUUID).limit(40).toList();

    Stories(Traffic traffic, boolean queueing) {
        this.traffic = traffic;
        this.queueing = queueing;
        shop = traffic.shop;
        plenty = shop.reward(1_000_000, "holdSeconds", 3);
        UUID pressing = shop.pool(14, "purchaseLimitPerPerson", 3);
        scarce = shop.reward(12, "holdSeconds", 2, "purchaseLimitPerPerson", 2, "draws", Shop.draws(pressing, 1));
        box = shop.reward(9, "holdSeconds", 2, "draws", Shop.draws(pressing, 2));
        UUID sleeves = shop.pool(5);
        counted = List.of(
                shop.reward(3, "holdSeconds", 2, "purchaseLimitPerPerson", 1, "draws", Shop.draws(sleeves, 1)),
                shop.reward(9, "holdSeconds", 2, "draws", Shop.draws(sleeves, 2)));
        poster = shop.reward(1_000_000, "addOnTo", List.of(box));
        shortLived = new Shop(shop.api()).reward(1_000_000, "holdSeconds", 3);
        hall = shop.hall("AB", 12, "holdSeconds", 2, "purchaseLimitPerPerson", 3);
        room = shop.hall("AB", 8, "holdSeconds", 2);
        theatre = shop.theatre(6, "holdSeconds", 2);
        shop.block(theatre, "A-1").ok();
        tickets = IntStream.range(0, 3)
                .mapToObj(option -> shop.ticket(theatre, option))
                .toList();
        // So few turns that somebody has to wait in the shortest round too.
        shop.room(room, 2, null).ok();
    }

    void begin() {
        for (int i = 0; i < BUYERS; i++) {
            traffic.addBuyer(this::story);
        }
        for (int i = 0; i < 3; i++) {
            traffic.addBuyer(this::twoAtOnce);
        }
        traffic.addBuyer(this::batches);
        traffic.repeat(this::endAProject);
        traffic.repeat(() -> {
            traffic.insist(() -> shop.block(theatre, "A-3", "B-4"));
            IntStream.range(0, 5).forEach(tenth -> Traffic.pause());
            traffic.insist(() -> shop.unblock(theatre, "A-3", "B-4"));
            IntStream.range(0, 5).forEach(tenth -> Traffic.pause());
        });
    }

    void closeRoom() {
        shop.api().call("DELETE", Shop.path(room) + "/waiting-room", null).expect(204);
    }

    private void endAProject() {
        Shop project = new Shop(shop.api());
        Map<String, Object> body = project.rewardBody(1_000_000, "rewardId", randomUUID(), "holdSeconds", 3);
        traffic.insist(() -> project.api().post("/internal/rewards", body));
        shortLived = (UUID) body.get("rewardId");
        for (String payBy : Arrays.asList(Instant.now().plus(Duration.ofDays(1)).toString(), null)) {
            IntStream.range(0, 15).forEach(tenth -> Traffic.pause());
            traffic.insist(() -> project.end(payBy));
        }
    }

    private void story(Random random) {
        int kind = random.nextInt(10);
        Funding funding = (switch (kind) {
                    case 0 -> shop.funding(shortLived, 1);
                    case 1 -> shop.funding(plenty, 1);
                    case 2 ->
                        random.nextInt(5) == 0 ? shop.funding(poster, 1) : shop.funding(item(box, 1), item(poster, 1));
                    case 3 -> shop.funding(item(scarce, 1 + random.nextInt(2)), item(plenty, 1));
                    case 4 -> shop.funding(hall, 1 + random.nextInt(3));
                    case 6, 8 -> shop.funding(tickets.get(random.nextInt(3)), tickets.get(random.nextInt(3)));
                    case 5 -> shop.funding(room, 1 + random.nextInt(2));
                    default -> shop.funding(seat(random));
                })
                .by(users.get(random.nextInt(users.size())));
        Answer first = traffic.send(
                funding,
                random,
                kind == 5 ? Funding::join : kind >= 8 && queueing ? Funding::queue : Funding::reserve,
                true);
        if (first.status() == 409) {
            return;
        }
        if (random.nextInt(3) == 0 && kind != 5) {
            Map<String, Object> wanted = random.nextBoolean() ? seat(random) : item(scarce, 1);
            traffic.send(
                    funding,
                    random,
                    each -> each.changeAt(first.json().path("revision").asInt(), wanted),
                    false);
        }
        if (random.nextInt(5) == 0) {
            traffic.send(funding, random, Funding::extend, false);
        }
        // Nearly all that is paid is refunded, so that the scarce stock keeps changing hands. The rest is left to
        // expire.
        if (random.nextInt(5) > 0) {
            traffic.send(funding, random, Funding::confirm, false);
            if (kind > 0) {
                traffic.send(funding, random, Funding::restore, false);
            }
        }
    }

    /** One buyer asks twice at the same moment, for the last units and often of two nodes. */
    private void twoAtOnce(Random random) {
        Funding one = shop.funding(counted.get(random.nextInt(2)), 1).by(users.get(random.nextInt(4)));
        Funding other = random.nextBoolean() ? one : one.again();
        Random ownWay = new Random(random.nextLong());
        CompletableFuture<Answer> second = traffic.beside(() -> traffic.send(other, ownWay, Funding::reserve, false));
        traffic.send(one, random, Funding::reserve, false);
        second.join();
        List.of(one, other).forEach(each -> traffic.send(each, random, Funding::restore, false));
    }

    /** A few fundings go through their lives together.  */
    private void batches(Random random) {
        List<Funding> fundings = Stream.of(plenty, scarce, hall)
                .map(reward -> shop.funding(reward, 1))
                .toList();
        for (String type : List.of("RESERVE", "CONFIRM", "RESTORE")) {
            Object body = Api.json(
                    "commands",
                    fundings.stream()
                            .map(each -> Api.json(
                                    "type",
                                    type,
                                    "userId",
                                    each.user(),
                                    "fundingId",
                                    each.id(),
                                    "items",
                                    type.equals("RESERVE") ? each.items() : null))
                            .toList());
            traffic.sendBatch(random, node -> node.post("/internal/reservations/batch", body));
        }
    }

    private Map<String, Object> seat(Random random) {
        return Funding.seats(hall, (random.nextBoolean() ? "A-" : "B-") + (1 + random.nextInt(12)));
    }
}
