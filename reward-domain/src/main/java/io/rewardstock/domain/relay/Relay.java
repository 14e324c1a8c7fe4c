package io.rewardstock.domain.relay;

import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.text.Fingerprints;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sends the feed to one receiver, in order and at least once. Every node runs it, and a lease lets one send at a time. */
public final class Relay {
    private static final Duration LEASE = Receiver.TIMEOUT.plusSeconds(5);
    public static final Duration LONGEST_WAIT = Duration.ofMinutes(5);

    /** {@code lastError} is null again once a delivery has gone through. */
    public record Progress(
            long behind,
            @Nullable Instant lastDeliveredAt,
            @Nullable String lastError) {}

    private final String name;
    private final Receiver receiver;
    private final EventFeed feed;
    private final RelayPositions positions;
    private final Clock clock;

    /** A new name begins at the feed's end. */
    public Relay(String name, Receiver receiver, EventFeed feed, RelayPositions positions, Clock clock) {
        this.name = name;
        this.receiver = receiver;
        this.feed = feed;
        this.positions = positions;
        this.clock = clock;
        positions.begin(name, feed.head());
    }

    /** Makes one delivery if one is due. Returns whether it went through and more may be waiting. */
    public boolean deliverNext() throws InterruptedException {
        RelayPositions.RelayPosition read = positions.read(name);
        long head = clock.instant().isBefore(read.notBefore()) ? 0 : feed.head();
        if (head <= read.position()) {
            return false;
        }
        // Positions have gaps where a project was deleted.
        long upTo = read.sending() > 0 ? read.position() + read.sending() : head;
        List<EventFeed.Positioned> found = feed.after(read.position(), receiver.capacity()).stream()
                .filter(each -> each.position() <= upTo)
                .toList();
        List<EventFeed.Positioned> wanted = found.stream()
                .filter(each -> receiver.wants(each.event().type()))
                .toList();
        List<EventFeed.Event> events =
                wanted.stream().map(EventFeed.Positioned::event).toList();
        int fitting = events.isEmpty() ? 0 : receiver.fit(events);
        long end = fitting < events.size()
                ? wanted.get(fitting - 1).position()
                : found.isEmpty() ? upTo : found.get(found.size() - 1).position();

        // The stretch is stored before sending, so a retry has the same events whichever node makes it.
        RelayPositions.RelayPosition leased = read.leased(
                Math.toIntExact(end - read.position()), clock.instant().plus(LEASE));
        if (!positions.replace(name, read, leased)) {
            return false;
        }
        Optional<Receiver.Failure> failure = fitting == 0
                ? Optional.empty()
                : receiver.deliver(deliveryId(leased, events.get(0)), events.subList(0, fitting));
        Instant now = clock.instant();
        RelayPositions.RelayPosition next = failure.map(
                        why -> leased.failed(why.cause(), now.plus(waitAfter(leased.failures(), why.retryAfter()))))
                .orElseGet(() -> leased.passed(fitting == 0 ? leased.lastDeliveredAt() : now));
        if (!positions.replace(name, leased, next)) {
            releaseAfterRewind(leased);
            return false;
        }
        return failure.isEmpty() && feed.head() - end >= Math.min(leased.sending(), receiver.capacity());
    }

    /** How many of the feed's events a rewind to that time would go over again. */
    public long eventsSince(Instant time) {
        return Math.max(0, positions.read(name).position() - feed.positionBefore(time));
    }

    /** Sends again from that time, under new ids. */
    public void rewind(Instant time) {
        long position = feed.positionBefore(time);
        RelayPositions.RelayPosition read;
        do {
            read = positions.read(name);
        } while (!positions.replace(name, read, read.rewound(position)));
    }

    public Progress progress() {
        RelayPositions.RelayPosition read = positions.read(name);
        return new Progress(feed.head() - read.position(), read.lastDeliveredAt(), read.lastError());
    }

    /** Otherwise the lease has run out, and is another node's now. */
    private void releaseAfterRewind(RelayPositions.RelayPosition leased) {
        RelayPositions.RelayPosition read = positions.read(name);
        if (read.rewinds() > leased.rewinds() && read.sending() == 0) {
            positions.replace(name, read, read.released());
        }
    }

    /** With the event, since a database that was restored from a backup gives the same positions to others. */
    private UUID deliveryId(RelayPositions.RelayPosition leased, EventFeed.Event first) {
        return Fingerprints.of(Stream.concat(
                Stream.of(name, leased.position(), leased.sending(), first.fundingId(), first.revision()),
                leased.rewinds() == 0 ? Stream.empty() : Stream.of(leased.rewinds())));
    }

    /** Up to a fifth comes off at random, so that relays which failed together do not come back together. */
    private static Duration waitAfter(int earlierFailures, Duration asked) {
        long doubled = Math.min(LONGEST_WAIT.toMillis(), 1_000L << Math.min(earlierFailures, 9));
        return Duration.ofMillis(Math.max(
                doubled - ThreadLocalRandom.current().nextLong(doubled / 5),
                Math.min(LONGEST_WAIT.toSeconds(), asked.toSeconds()) * 1_000));
    }
}
