package io.rewardstock.domain.job;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.seat.SeatPlan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Puts the rooms that share a pool, directly or through others, into one group, as far as one transaction can load them. */
final class RoomGroups {

    private static final int MAX_ROOMS = 50;

    private RoomGroups() {}

    /** Only the groups in which some room is ready. */
    static List<List<Backlog.RoomState>> of(List<Backlog.RoomState> rooms) {
        List<List<Backlog.RoomState>> groups = new ArrayList<>();
        Map<UUID, List<Backlog.RoomState>> byPool = new HashMap<>();
        rooms.forEach(room -> room.poolIds()
                .forEach(poolId -> byPool.computeIfAbsent(poolId, none -> new ArrayList<>())
                        .add(room)));
        Set<Backlog.RoomState> left = new HashSet<>(rooms);
        for (Backlog.RoomState first : rooms) {
            if (first.ready() && left.remove(first)) {
                List<Backlog.RoomState> group = new ArrayList<>(List.of(first));
                for (int i = 0; i < group.size(); i++) {
                    group.get(i).poolIds().stream()
                            .flatMap(poolId -> requireNonNull(byPool.get(poolId)).stream())
                            .filter(room -> fits(group, room) && left.remove(room))
                            .forEach(group::add);
                }
                groups.add(group);
            }
        }
        return groups;
    }

    private static boolean fits(List<Backlog.RoomState> group, Backlog.RoomState room) {
        return group.size() < MAX_ROOMS
                && group.stream().mapToInt(Backlog.RoomState::seats).sum() + room.seats()
                        <= SeatPlan.MAX_SEATS_IN_MEMORY;
    }
}
