package io.rewardstock.domain.query;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.reservation.Status;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EndingPreviewTest {
    private final UUID friday = UUID.randomUUID();
    private final UUID saturday = UUID.randomUUID();
    private final UUID parking = UUID.randomUUID();

    @Test
    void anAddOnCountsWhereItWouldLeaveAndItsRedemptionSkipsTheReservation() {
        EndingPreview preview = EndingPreview.of(
                List.of(
                        group(Status.CONFIRMED, Set.of(), saturday, parking),
                        group(Status.CONFIRMED, Set.of(parking), friday, saturday, parking),
                        group(Status.CONFIRMED, Set.of(parking), saturday, parking),
                        group(Status.PENDING, Set.of(), saturday),
                        group(Status.WAITING, Set.of(), saturday)),
                rewardIds -> Endings.leavingWith(
                        saturday, rewardIds, id -> id.equals(parking) ? List.of(friday, saturday) : List.of()));
        assertThat(preview)
                .isEqualTo(new EndingPreview(
                        new BillingQueries.Total(4, BigInteger.valueOf(30)),
                        new BillingQueries.Total(2, BigInteger.TEN),
                        2,
                        2));
    }

    private static EndingPreview.Group group(Status status, Set<UUID> redeemed, UUID... rewards) {
        return new EndingPreview.Group(
                status, redeemed, Stream.of(rewards).collect(toMap(id -> id, id -> BigInteger.TEN)), 2);
    }
}
