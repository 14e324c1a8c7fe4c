package io.rewardstock.domain.seat;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable hall. A seat's <em>rank</em> is its index when rows stand in the order in which they first appear and
 * each row's seats by position. Stored bitmaps are indexed by rank, so that order must never change.
 */
public final class SeatPlan {
    public static final int MAX_SEATS = 100_000;

    /** Of all the plans that one command loads. */
    public static final int MAX_SEATS_IN_MEMORY = 1_000_000;

    /** Of all its seats' labels and categories. A stadium with long Korean names takes under half of it. */
    public static final int MAX_TEXT_BYTES = 8 * 1024 * 1024;

    /** The ranks from {@code start} up to, not including, {@code end}. {@code depth} counts rows within the section. */
    record Row(int start, int end, String section, int depth) {
        int length() {
            return end - start;
        }
    }

    private final UUID id;
    private final List<Seat> seats;
    private final Seat[] byRank;
    private final int[] positions;
    private final int[] rowOfRank;
    private final List<Row> rows;
    private final Map<String, Integer> ranks;
    /** The ranks that have no neighbour before them. */
    private final BitSet stretchStarts;

    private final Set<String> categories;
    private final BitSet accessible;
    private final Map<String, BitSet> notPickedFor;
    private final boolean plain;

    /** Labels, and positions within a row, must be distinct. */
    public SeatPlan(UUID id, List<Seat> seats) {
        this.id = id;
        this.seats = List.copyOf(seats);
        rows = new ArrayList<>();
        stretchStarts = new BitSet();
        categories = new HashSet<>();
        accessible = new BitSet();
        notPickedFor = new ConcurrentHashMap<>();
        byRank = new Seat[seats.size()];
        positions = new int[seats.size()];
        rowOfRank = new int[seats.size()];
        ranks = new HashMap<>(seats.size() * 2);
        Map<List<String>, List<Seat>> byRow = new LinkedHashMap<>();
        seats.forEach(seat -> byRow.computeIfAbsent(List.of(seat.section(), seat.row()), key -> new ArrayList<>())
                .add(seat));
        Map<String, Integer> depths = new HashMap<>();
        int rank = 0;
        for (List<Seat> row : byRow.values()) {
            row.sort(Comparator.comparingInt(Seat::position));
            int start = rank;
            for (Seat seat : row) {
                byRank[rank] = seat;
                positions[rank] = seat.position();
                rowOfRank[rank] = rows.size();
                ranks.put(seat.label(), rank);
                stretchStarts.set(rank, rank == start || positions[rank - 1] + 1 != seat.position());
                accessible.set(rank, seat.traits().accessible());
                if (seat.traits().category() != null) {
                    categories.add(seat.traits().category());
                }
                rank++;
            }
            String section = row.get(0).section();
            rows.add(new Row(start, rank, section, depths.merge(section, 1, Integer::sum)));
        }
        stretchStarts.set(rank);
        plain = categories.isEmpty() && accessible.isEmpty() && seats.stream().noneMatch(Seat::hasOwnLabel);
    }

    /** The same seats under another id, in no more memory. */
    public SeatPlan(UUID id, SeatPlan same) {
        this.id = id;
        seats = same.seats;
        byRank = same.byRank;
        positions = same.positions;
        rowOfRank = same.rowOfRank;
        rows = same.rows;
        ranks = same.ranks;
        stretchStarts = same.stretchStarts;
        categories = same.categories;
        accessible = same.accessible;
        notPickedFor = same.notPickedFor;
        plain = same.plain;
    }

    public SeatCategories categories() {
        return new SeatCategories(byRank, accessible);
    }

    public UUID id() {
        return id;
    }

    /** In the order of the uploaded file. */
    public List<Seat> seats() {
        return seats;
    }

    public int size() {
        return byRank.length;
    }

    /** Whether it has nothing but sections, rows, numbers and positions that a rule reads. */
    public boolean plain() {
        return plain;
    }

    public boolean hasCategory(String category) {
        return categories.contains(category);
    }

    public @Nullable String categoryOf(String label) {
        return byRank[rank(label)].traits().category();
    }

    public boolean accessible(String label) {
        return accessible.get(rank(label));
    }

    boolean neighbours(String one, String other) {
        return Math.abs(rank(one) - rank(other)) == 1 && !stretchStarts.get(Math.max(rank(one), rank(other)));
    }

    public boolean has(String label) {
        return ranks.containsKey(label);
    }

    public int rank(String label) {
        return requireNonNull(ranks.get(label), label);
    }

    public String label(int rank) {
        return byRank[rank].label();
    }

    /** The seats that are never picked for a category, or with null for anyone. The caller must not change it. */
    BitSet notPickedFor(@Nullable String category) {
        return category == null
                ? accessible
                : notPickedFor.computeIfAbsent(category, same -> {
                    BitSet mask = (BitSet) accessible.clone();
                    IntStream.range(0, size())
                            .filter(rank ->
                                    !category.equals(byRank[rank].traits().category()))
                            .forEach(mask::set);
                    return mask;
                });
    }

    int position(int rank) {
        return positions[rank];
    }

    int rowOf(int rank) {
        return rowOfRank[rank];
    }

    List<Row> rows() {
        return rows;
    }

    /** The rank after the last seat that can be reached from this one without crossing an aisle. */
    int stretchEnd(int rank) {
        return stretchStarts.nextSetBit(rank + 1);
    }
}
