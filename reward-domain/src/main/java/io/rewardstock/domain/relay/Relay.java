package io.rewardstock.domain.relay;

import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.text.Fingerprints;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sends the feed to one receiver, in order and at least once. Every node runs it, and a lease lets one send at a time. */
public final class Relay {
    private static final Duration LEASE = Receiver.PATIENCE.plusSeconds(5);
    private static final long LONGEST_WAIT_SECONDS = 300;

    /** {@code lastError} is null again once a delivery has gone through. */
    public record Progress(
            long behind,
            @Nullable Instant lastDeliveredAt,
            @Nullable String lastError) {}

    private final String name;
    private final Receiver receiver;
    private final EventFeed feed;
    private final Bookmarks bookmarks;
    private final Clock clock;

    /** A new name begins at the feed's end. */
    public Relay(String name, Receiver receiver, EventFeed feed, Bookmarks bookmarks, Clock clock) {
        this.name = name;
        this.receiver = receiver;
        this.feed = feed;
        this.bookmarks = bookmarks;
        this.clock = clock;
        bookmarks.begin(name, feed.head());
    }

    /** Makes one delivery if one is due. Returns whether it went through and more may be waiting. */
    public boolean deliverNext() throws InterruptedException {
        Bookmarks.Bookmark read = bookmarks.read(name);
        if (clock.instant().isBefore(read.notBefore()) || feed.head() <= read.position()) {
            return false;
        }
        List<EventFeed.Event> events =
                feed.after(read.position(), read.sending() > 0 ? read.sending() : receiver.capacity()).stream()
                        .map(EventFeed.Positioned::event)
                        .toList();
        // The count is stored before sending, so a retry has the same events whichever node makes it.
        Bookmarks.Bookmark leased = read.leased(events.size(), clock.instant().plus(LEASE));
        if (!bookmarks.replace(name, read, leased)) {
            return false;
        }
        List<EventFeed.Event> wanted =
                events.stream().filter(event -> receiver.wants(event.type())).toList();
        Optional<String> error =
                wanted.isEmpty() ? Optional.empty() : receiver.deliver(deliveryId(leased, wanted.get(0)), wanted);
        Instant now = clock.instant();
        Bookmarks.Bookmark next = error.map(
                        cause -> leased.failed(cause, now.plusSeconds(waitAfter(leased.failures()))))
                .orElseGet(() -> leased.passed(wanted.isEmpty() ? leased.lastDeliveredAt() : now));
        return bookmarks.replace(name, leased, next)
                && error.isEmpty()
                && feed.head() - next.position() >= events.size();
    }

    public Progress progress() {
        Bookmarks.Bookmark read = bookmarks.read(name);
        return new Progress(feed.head() - read.position(), read.lastDeliveredAt(), read.lastError());
    }

    /** With the event, since a database that was restored from a backup gives the same positions to others. */
    private UUID deliveryId(Bookmarks.Bookmark leased, EventFeed.Event first) {
        return Fingerprints.of(
                Stream.of(name, leased.position(), leased.sending(), first.fundingId(), first.revision()));
    }

    private static long waitAfter(int earlierFailures) {
        return Math.min(LONGEST_WAIT_SECONDS, 1L << Math.min(earlierFailures, 9));
    }
}
