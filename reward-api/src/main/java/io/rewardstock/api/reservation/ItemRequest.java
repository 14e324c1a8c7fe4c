package io.rewardstock.api.reservation;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.api.web.Text;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.seat.SeatPlan;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record ItemRequest(
        @NotNull UUID rewardId,

        @Schema(description = "Needed when the reward has options") @Nullable
        UUID optionId,

        @Schema(example = "2") @NotNull @Min(1) @Max(10_000) Integer quantity,

        @Schema(example = "[\"A-1\", \"A-2\"]", description = "As many as the quantity. With none, the service picks")
        @Size(max = SeatPlan.MAX_PARTY)
        @Nullable
        List<@NotNull @Text(max = Seat.MAX_LABEL) String> seats,

        @Schema(description = "Holds the nearest free seats in place of taken ones") @Nullable
        Fallback fallback) {

    public static final int MAX_ITEMS = 50;

    public enum Fallback {
        NEAREST
    }

    /** Checks what spans fields and items. Each field on its own has been validated. */
    public static List<Item> toItems(List<ItemRequest> requests) {
        List<Item> items = new ArrayList<>(requests.size());
        Set<List<Object>> named = new HashSet<>();
        for (ItemRequest request : requests) {
            List<String> seats = requireNonNullElse(request.seats, List.of());
            if (request.seats != null && seats.size() != request.quantity) {
                throw invalidSeats(
                        items.size(), "names " + seats.size() + " seats for a quantity of " + request.quantity);
            }
            for (String seat : seats) {
                if (!named.add(List.of(request.rewardId, seat))) {
                    throw invalidSeats(items.size(), "names seat " + seat + " a second time");
                }
            }
            items.add(new Item(request.rewardId, request.optionId, request.quantity, seats, request.fallback != null));
        }
        return items;
    }

    private static RefusalException invalidSeats(int index, String message) {
        return new RefusalException(Refusal.invalid("items[" + index + "].seats", message));
    }
}
