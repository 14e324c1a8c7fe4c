package io.rewardstock.infra.postgres.rows;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.rewardstock.domain.port.LostRaceException;
import io.rewardstock.domain.seat.PlanSource;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.seat.SeatCategories;
import io.rewardstock.domain.seat.SeatPlan;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Component;

/** Plans never change, so one that has been read or written is kept in memory, once for all rewards that have the same seats. */
@Component
public class SeatPlans implements PlanSource {
    private static final int BYTES_OF_CATEGORIES = 32 * 1024 * 1024;

    private final JdbcTemplate jdbc;
    private final RecentPlans cache = new RecentPlans();
    private final Cache<UUID, String> digests =
            Caffeine.newBuilder().maximumSize(20_000).build();
    private final Cache<String, SeatCategories> categories = Caffeine.newBuilder()
            .maximumWeight(BYTES_OF_CATEGORIES)
            .<String, SeatCategories>weigher((digest, of) -> of.bytes())
            .build();

    public SeatPlans(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** Loads outside the caches' locks: a loader waiting for a connection must not block transactions that hold one. */
    @Override
    public SeatPlan plan(UUID planId) {
        String digest = digest(planId);
        SeatPlan plan = cache.get(digest);
        if (plan == null) {
            plan = one(
                    planId,
                    "sections, rows, numbers, positions, labels, categories, accessible, xs, ys",
                    (row, n) -> read(planId, row));
            keep(digest, plan);
        }
        return plan.id().equals(planId) ? plan : new SeatPlan(planId, plan);
    }

    @Override
    public boolean inMemory(UUID planId) {
        String digest = digests.getIfPresent(planId);
        return digest != null && cache.get(digest) != null;
    }

    @Override
    public @Nullable SeatCategories categories(UUID planId) {
        return categories.getIfPresent(digest(planId));
    }

    @Override
    public Map<String, Integer> ranksOfTaken(UUID rewardId, Collection<String> seats) {
        return Sql.map(
                jdbc,
                "select seat, rank from taken_seat where reward_id = ? and seat = any(?::text[]) and rank is not null",
                (row, n) -> Map.entry(row.getString("seat"), row.getInt("rank")),
                rewardId,
                Sql.array(seats));
    }

    private String digest(UUID planId) {
        String digest = digests.getIfPresent(planId);
        if (digest == null) {
            digest = one(planId, "coalesce(digest, digest_of(seat_plan))", (row, n) -> row.getString(1));
            digests.put(planId, digest);
        }
        return digest;
    }

    private <T> T one(UUID planId, String columns, RowMapper<T> mapper) {
        return jdbc.query("select " + columns + " from seat_plan where id = ?", mapper, planId).stream()
                .findFirst()
                .orElseThrow(() -> new LostRaceException("seat plan " + planId + " was replaced"));
    }

    private void keep(String digest, SeatPlan plan) {
        cache.put(digest, plan);
        categories.put(digest, plan.categories());
    }

    public void replace(UUID rewardId, SeatPlan plan) {
        List<Seat> seats = plan.seats();
        jdbc.update("delete from seat_plan where reward_id = ?", rewardId);
        jdbc.update(
                """
                insert into seat_plan (id, reward_id, sections, rows, numbers, positions, labels, categories, accessible, xs, ys)
                values (?, ?, ?, ?, ?, ?::integer[], ?, ?, ?::boolean[], ?::float8[], ?::float8[])""",
                plan.id(),
                rewardId,
                Sql.column(seats, Seat::section),
                Sql.column(seats, Seat::row),
                Sql.column(seats, Seat::number),
                Sql.integers(seats, Seat::position),
                Sql.column(seats, seat -> seat.hasOwnLabel() ? seat.label() : null),
                Sql.column(seats, seat -> seat.traits().category()),
                Sql.column(seats, seat -> seat.traits().accessible() ? Boolean.TRUE : null),
                Sql.column(seats, seat -> seat.traits().x()),
                Sql.column(seats, seat -> seat.traits().y()));
        String digest = requireNonNull(jdbc.queryForObject(
                "update seat_plan set digest = digest_of(seat_plan) where id = ? returning digest",
                String.class,
                plan.id()));
        digests.put(plan.id(), digest);
        keep(digest, plan);
    }

    private static SeatPlan read(UUID planId, ResultSet row) throws SQLException {
        String[] sections = (String[]) row.getArray("sections").getArray();
        String[] rows = (String[]) row.getArray("rows").getArray();
        String[] numbers = (String[]) row.getArray("numbers").getArray();
        Integer[] positions = (Integer[]) row.getArray("positions").getArray();
        String[] labels = padded(row, "labels", new String[rows.length]);
        String[] categories = padded(row, "categories", new String[rows.length]);
        Boolean[] accessible = padded(row, "accessible", new Boolean[rows.length]);
        Double[] xs = padded(row, "xs", new Double[rows.length]);
        Double[] ys = padded(row, "ys", new Double[rows.length]);
        List<Seat> seats = new ArrayList<>(rows.length);
        for (int i = 0; i < rows.length; i++) {
            Seat.Traits traits = new Seat.Traits(
                    categories[i] == null ? null : categories[i].intern(), accessible[i] != null, xs[i], ys[i]);
            String label = labels[i] == null ? Seat.joined(sections[i], rows[i], numbers[i]) : labels[i];
            seats.add(
                    new Seat(label, sections[i].intern(), rows[i].intern(), numbers[i].intern(), positions[i], traits));
        }
        return new SeatPlan(planId, seats);
    }

    /** Fills the start of an array from a column that may be shorter. */
    private static <T> T[] padded(ResultSet row, String column, T[] all) throws SQLException {
        Object[] stored = (Object[]) row.getArray(column).getArray();
        System.arraycopy(stored, 0, all, 0, stored.length);
        return all;
    }
}
