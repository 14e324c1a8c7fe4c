package io.rewardstock.domain.reservation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a caller asks for. With no seats named, the service picks; with {@code nearest}, it replaces those that are taken.
 *
 * @param itemAmount the price of the whole line, in place of the reward's
 */
public record Item(
        UUID rewardId,
        @Nullable UUID optionId,
        int quantity,
        List<String> seats,
        boolean nearest,
        @Nullable Long itemAmount) {
    public Item(UUID rewardId, @Nullable UUID optionId, int quantity, List<String> seats, boolean nearest) {
        this(rewardId, optionId, quantity, seats, nearest, null);
    }

    public static boolean anyAmountStated(List<Item> items) {
        for (Item item : items) {
            if (item.itemAmount != null) {
                return true;
            }
        }
        return false;
    }

    public static Set<UUID> rewardIds(List<Item> items) {
        return items.size() == 1
                ? Set.of(items.get(0).rewardId())
                : items.stream().map(Item::rewardId).collect(toSet());
    }

    /** Identifies a request for good. Fingerprints are stored, so this encoding must never change. */
    public static UUID fingerprint(List<Item> items) {
        StringBuilder text = new StringBuilder(96);
        for (Item item : items) {
            text.append(item.rewardId)
                    .append(' ')
                    .append(item.optionId)
                    .append(' ')
                    .append(item.quantity)
                    .append(' ')
                    .append(item.nearest);
            item.seats.forEach(
                    seat -> text.append(' ').append(seat.length()).append(':').append(seat));
            text.append(item.itemAmount == null ? "" : " =" + item.itemAmount).append('\n');
        }
        return UUID.nameUUIDFromBytes(text.toString().getBytes(UTF_8));
    }
}
