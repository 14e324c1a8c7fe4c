package io.rewardstock.infra.postgres.rows;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Lot;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.seat.SeatStatus;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** The JSON columns. Their field names are those of the records, and part of the stored format. */
public final class StoredJson {
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .addMixIn(ReservedItem.class, ShortItem.class)
            .addMixIn(Item.class, WithoutNulls.class)
            .addMixIn(Lot.class, ShortLot.class)
            .build();

    /** Empty seats stay, because queries count them. */
    interface ShortItem {
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        UUID optionId();

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<Lot> lots();

        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        UUID cancelledWith();

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<String> houseSeats();

        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        int redeemed();

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<String> redeemedSeats();
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    interface WithoutNulls {}

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    interface ShortLot {}

    /** A seat's new status, as an event keeps it. */
    public record StoredSeatChange(UUID rewardId, String seat, SeatStatus status) {}

    private StoredJson() {}

    public static String write(List<?> values) {
        return JSON.writeValueAsString(values);
    }

    public static @Nullable String writeUnlessEmpty(List<?> values) {
        return values.isEmpty() ? null : write(values);
    }

    public static <T> List<T> read(@Nullable String json, Class<T[]> type) {
        return json == null ? List.of() : List.of(JSON.readValue(json, type));
    }
}
