package io.rewardstock.domain.billing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Lot;
import io.rewardstock.domain.reservation.Lots;
import io.rewardstock.domain.reservation.Payment;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitReplayTest {
    private final UUID project = UUID.randomUUID();
    private final UUID friday = UUID.randomUUID();
    private final UUID saturday = UUID.randomUUID();
    private final UnitReplay replay = new UnitReplay();

    @Test
    void unitsTakeThePaymentsInTheOrderInWhichTheyWereAdded() {
        replay.next(EventType.RESERVED, List.of(item(friday, 3, 30)));
        replay.next(EventType.TRANSFERRED, List.of(item(friday, 2, 20)));
        replay.next(EventType.CHANGED, List.of(item(saturday, 1, 7), item(friday, 2, 20)));
        List<ReservedItem> last = List.of(item(saturday, 1, 7), item(friday, 3, 30));
        replay.next(EventType.CHANGED, last);

        assertThat(replay.assign(last, payments(20, 7, 10), reward -> project))
                .extracting(item -> Lots.shares(item.allLots()))
                .containsExactly(Map.of(1, 7L), Map.of(0, 20L, 2, 10L));
    }

    @Test
    void theOldestSeatHasTheOldestPriceAlsoAfterItHasMoved() {
        replay.next(EventType.RESERVED, List.of(item(friday, 1, 3, "A-1")));
        replay.next(EventType.CHANGED, List.of(item(friday, 2, 8, "A-2", "A-1")));
        ReservedItem moved = item(friday, 2, 8)
                .withLots(List.of(new Lot(1, 3, null, null), new Lot(1, 5, null, null)), List.of("A-2", "A-9"));
        replay.next(EventType.CHANGED, List.of(moved));

        assertThat(replay.assign(List.of(moved), List.of(), reward -> project)
                        .get(0)
                        .allLots())
                .containsExactly(new Lot(1, 3, null, List.of("A-9")), new Lot(1, 5, null, List.of("A-2")));
    }

    @Test
    void paymentsThatFallShortStopIt() {
        List<ReservedItem> items = List.of(item(friday, 2, 20));
        replay.next(EventType.RESERVED, items);

        assertThatThrownBy(() -> replay.assign(items, payments(10, 9), reward -> project))
                .hasMessageContaining(friday.toString());
    }

    @ParameterizedTest
    @CsvSource({"TRANSFERRED, 1", "CHANGED, 0"})
    void aTransferTookTheOldestUnitAndAChangeTheNewest(EventType type, int paymentOfFriday) {
        replay.next(EventType.RESERVED, List.of(item(friday, 1, 10)));
        replay.next(EventType.CHANGED, List.of(item(friday, 1, 10), item(saturday, 1, 10)));
        replay.next(EventType.CHANGED, List.of(item(friday, 2, 20), item(saturday, 1, 10)));
        List<ReservedItem> last = List.of(item(friday, 1, 10), item(saturday, 1, 10));
        replay.next(type, last);

        assertThat(Lots.shares(replay.assign(last, payments(10, 10), reward -> project)
                        .get(0)
                        .allLots()))
                .isEqualTo(Map.of(paymentOfFriday, 10L));
    }

    private List<Payment> payments(long... amounts) {
        return LongStream.of(amounts)
                .mapToObj(amount -> new Payment(project, project, UUID.randomUUID(), amount))
                .toList();
    }

    private static ReservedItem item(UUID reward, int quantity, long amount, String... seats) {
        return ReservedItem.costing(reward, Sale.units(reward, quantity), amount)
                .withSeats(List.of(seats), List.of());
    }
}
