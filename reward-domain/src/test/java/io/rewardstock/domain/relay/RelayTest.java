package io.rewardstock.domain.relay;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.Status;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelayTest implements EventFeed, RelayPositions, Receiver {
    private record Delivery(UUID id, List<Integer> events) {}

    private final List<Event> events = new ArrayList<>();
    private final List<Delivery> sent = new ArrayList<>();
    private Instant now = Instant.parse("2027-01-01T00:00:00Z");
    private RelayPosition bookmark;
    private Set<Integer> deleted = Set.of();
    private int fitting = 3;
    private Supplier<Optional<Failure>> answer = Optional::empty;

    @Test
    void itSendsWhatFollowsItsFirstStartInOrderAndLeavesOutUnwantedTypes() throws Exception {
        happen(EventType.RESERVED, 2);
        Relay relay = node();
        happen(EventType.RESERVED, 4);
        happen(EventType.EXTENDED, 5);

        assertThat(relay.progress()).isEqualTo(new Relay.Progress(9, null, null));
        assertThat(List.of(node().deliverNext(), relay.deliverNext())).containsOnly(true);
        Instant deliveredAt = now;
        now = now.plusSeconds(1);
        assertThat(List.of(relay.deliverNext(), relay.deliverNext())).containsOnly(false);

        assertThat(sent).extracting(Delivery::events).containsExactly(List.of(3, 4, 5), List.of(6));
        assertThat(sent).extracting(Delivery::id).doesNotHaveDuplicates();
        assertThat(relay.progress()).isEqualTo(new Relay.Progress(0, deliveredAt, null));
    }

    @Test
    void aRetryIsTheSameDeliveryAfterAWaitThatDoublesUpToFiveMinutes() throws Exception {
        Relay relay = node();
        happen(EventType.RESERVED, 1);
        answer = () -> Optional.of(new Failure("500"));
        relay.deliverNext();
        happen(EventType.RESERVED, 1);

        List<Integer> waits = new ArrayList<>();
        for (int waited = 1; waits.size() < 11; waited++) {
            now = now.plusSeconds(1);
            node().deliverNext();
            if (sent.size() > waits.size() + 1) {
                waits.add(waited);
                waited = 0;
            }
        }
        List<Integer> doubling = List.of(1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300);
        assertThat(waits)
                .isNotEqualTo(doubling)
                .zipSatisfy(doubling, (wait, most) -> assertThat(wait).isBetween(most * 4 / 5, most));
        assertThat(sent).containsOnly(new Delivery(sent.get(0).id(), List.of(1)));
        assertThat(relay.progress()).isEqualTo(new Relay.Progress(2, null, "500"));
    }

    @Test
    void anotherNodeWaitsOutTheLeaseAndTheOneThatFrozeUndoesNothing() throws Exception {
        Relay frozen = node();
        happen(EventType.RESERVED, 1);
        answer = () -> {
            answer = Optional::empty;
            happen(EventType.RESERVED, 1);
            assertThatCode(() -> {
                        now = now.plusSeconds(19);
                        node().deliverNext();
                        assertThat(sent).hasSize(1);
                        now = now.plusSeconds(1);
                        node().deliverNext();
                        node().deliverNext();
                    })
                    .doesNotThrowAnyException();
            return Optional.of(new Failure("too late"));
        };

        frozen.deliverNext();

        assertThat(sent).extracting(Delivery::events).containsExactly(List.of(1), List.of(1), List.of(2));
        assertThat(frozen.progress()).isEqualTo(new Relay.Progress(0, now, null));
    }

    @ParameterizedTest
    @CsvSource({"40,40", "9000,300"})
    void itWaitsAsLongAsItIsAskedToUpToFiveMinutes(int asked, int waited) throws Exception {
        Relay relay = node();
        happen(EventType.RESERVED, 1);
        answer = () -> Optional.of(new Failure("429", Duration.ofSeconds(asked)));

        relay.deliverNext();

        assertThat(bookmark.notBefore()).isEqualTo(now.plusSeconds(waited));
    }

    @Test
    void aDeliveryHasOnlyWhatFitsEvenIfItWasLargerWhenItFirstFailed() throws Exception {
        Relay relay = node();
        happen(EventType.RESERVED, 3);
        answer = () -> Optional.of(new Failure("413"));
        relay.deliverNext();
        answer = Optional::empty;
        fitting = 2;
        now = now.plusSeconds(1);

        relay.deliverNext();
        relay.deliverNext();

        assertThat(sent).extracting(Delivery::events).containsExactly(List.of(1, 2, 3), List.of(1, 2), List.of(3));
        assertThat(sent).extracting(Delivery::id).doesNotHaveDuplicates();
    }

    @Test
    void aRewindSendsAgainUnderNewIdsOverWhatWasDeletedAndNeverSkips() throws Exception {
        Relay relay = node();
        Instant start = now;
        happen(EventType.RESERVED, 6);
        relay.rewind(now.plusSeconds(9));
        relay.deliverNext();
        assertThat(relay.eventsSince(start)).isEqualTo(3);
        relay.rewind(start);
        relay.deliverNext();
        relay.deliverNext();
        deleted = Set.of(2, 3, 5, 6);

        relay.rewind(start);
        relay.deliverNext();
        relay.deliverNext();

        assertThat(sent)
                .extracting(Delivery::events)
                .containsExactly(List.of(1, 2, 3), List.of(1, 2, 3), List.of(4, 5, 6), List.of(1, 4));
        assertThat(sent).extracting(Delivery::id).doesNotHaveDuplicates();
        assertThat(relay.progress().behind()).isZero();
    }

    @Test
    void aRewindWaitsForTheDeliveryThatIsOpenAndForNoFailedOne() throws Exception {
        Relay relay = node();
        Instant start = now;
        happen(EventType.RESERVED, 1);
        answer = () -> {
            answer = () -> Optional.of(new Failure("500"));
            relay.rewind(start);
            assertThatCode(node()::deliverNext).doesNotThrowAnyException();
            assertThat(sent).hasSize(1);
            return Optional.empty();
        };

        relay.deliverNext();
        relay.deliverNext();
        relay.rewind(start);
        relay.deliverNext();

        assertThat(sent).hasSize(3);
    }

    private Relay node() {
        return new Relay("shop", this, this, this, ((InstantSource) () -> now).withZone(ZoneOffset.UTC));
    }

    /** Each event's revision is its position. */
    private void happen(EventType type, int count) {
        for (int i = 0; i < count; i++) {
            events.add(new Event(
                    type,
                    now,
                    randomUUID(),
                    randomUUID(),
                    events.size() + 1,
                    List.of(),
                    0,
                    null,
                    Note.NONE,
                    Status.PENDING,
                    null,
                    List.of()));
        }
    }

    @Override
    public int capacity() {
        return 3;
    }

    @Override
    public boolean wants(EventType type) {
        return type != EventType.EXTENDED;
    }

    @Override
    public Optional<Failure> deliver(UUID deliveryId, List<Event> delivered) {
        sent.add(
                new Delivery(deliveryId, delivered.stream().map(Event::revision).toList()));
        return answer.get();
    }

    @Override
    public void begin(String name, long position) {
        bookmark = Objects.requireNonNullElse(
                bookmark, new RelayPosition(position, 0, Instant.EPOCH, 0, null, null, 0, false));
    }

    @Override
    public boolean replace(String name, RelayPosition read, RelayPosition next) {
        boolean unchanged = bookmark.equals(read);
        bookmark = unchanged ? next : bookmark;
        return unchanged;
    }

    @Override
    public RelayPosition read(String name) {
        return bookmark;
    }

    @Override
    public List<Positioned> after(long position, int limit) {
        return events.stream()
                .filter(event -> event.revision() > position && !deleted.contains(event.revision()))
                .limit(limit)
                .map(event -> new Positioned(event.revision(), event))
                .toList();
    }

    @Override
    public long positionBefore(Instant time) {
        return events.stream().filter(event -> event.at().isBefore(time)).count();
    }

    @Override
    public int fit(List<Event> wanted) {
        return Math.min(fitting, wanted.size());
    }

    @Override
    public Page<Event> read(ProjectScope scope, UUID projectId, String after, long notBefore, int limit) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long head() {
        return events.size();
    }

    @Override
    public int numberNewEvents() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Optional<Instant> oldestUnnumbered() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Map<UUID, Long> lastEventsOf(Set<UUID> userIds, long after, long upTo) {
        throw new UnsupportedOperationException();
    }

    @Override
    public SeatEvents seatEvents(long after, long upTo) {
        throw new UnsupportedOperationException();
    }
}
