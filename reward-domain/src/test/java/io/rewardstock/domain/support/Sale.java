package io.rewardstock.domain.support;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.command.projects.EndProject;
import io.rewardstock.domain.command.rooms.Admit;
import io.rewardstock.domain.command.rooms.OpenRoom;
import io.rewardstock.domain.command.sales.Change;
import io.rewardstock.domain.command.terms.BlockSeats;
import io.rewardstock.domain.command.terms.CancelReward;
import io.rewardstock.domain.command.terms.CreatePool;
import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.command.terms.EditOption;
import io.rewardstock.domain.command.terms.EditPool;
import io.rewardstock.domain.command.terms.EditReward;
import io.rewardstock.domain.command.terms.LoadSeatPlan;
import io.rewardstock.domain.execution.Submission;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.pool.PoolView;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.stock.Command;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One project's sale, in the words of the manual. Tests extend it. */
public class Sale extends InMemoryService {
    public static final Change.Pricing PLAIN_PRICING = new Change.Pricing(Map.of(), null, false, null);

    public final UUID projectId = randomUUID();

    /** Of the last command that was refused. */
    public Refusal refusal;

    public UUID reward(long total) {
        return reward(total, terms -> {});
    }

    public UUID reward(long total, Consumer<Terms> more) {
        CreateReward command = creation(total, more);
        assertThat(run(command)).isEqualTo("OK");
        return command.rewardId();
    }

    public CreateReward creation(long total, Consumer<Terms> more) {
        Terms terms = new Terms();
        terms.total = total;
        more.accept(terms);
        return new CreateReward(randomUUID(), projectId, terms.build(), terms.options);
    }

    public UUID pool(long total, Integer limit) {
        UUID pool = randomUUID();
        assertThat(run(new CreatePool(pool, projectId, new PoolTerms("Pressing", total, limit))))
                .isEqualTo("OK");
        return pool;
    }

    /** Only its pools limit it. */
    public UUID drawing(Draws draws) {
        return reward(0, terms -> {
            terms.total = null;
            terms.draws = draws;
        });
    }

    public String editPool(UUID pool, long total, Integer limit) {
        return run(new EditPool(pool, old -> Outcome.of(new PoolTerms(old.name(), total, limit)), null));
    }

    /** As available/held/sold. */
    public String poolStock(UUID pool) {
        PoolView view = PoolView.of(memory.catalog().pool(pool));
        return view.available() + "/" + view.held() + "/" + view.sold();
    }

    public UUID anotherProjectsReward() {
        CreateReward own = creation(9, terms -> {});
        run(new CreateReward(own.rewardId(), randomUUID(), own.terms(), List.of()));
        return own.rewardId();
    }

    public static Change changeOf(UUID fundingId, Caller caller, List<Item> items, Integer expectedRevision) {
        return new Change(fundingId, caller, items, expectedRevision, Set.of(), PLAIN_PRICING, null);
    }

    public String fund(Instant payBy) {
        return run(new EndProject(projectId, Ending.Outcome.FUNDED, payBy, null, false));
    }

    public String cancel(UUID reward) {
        return run(new CancelReward(reward, false));
    }

    public String fail() {
        return run(new EndProject(projectId, Ending.Outcome.FAILED, null, null, false));
    }

    /** With the options S, M and so on, one for each cap. */
    public UUID shirt(long total, Integer... caps) {
        return reward(
                total,
                terms -> IntStream.range(0, caps.length)
                        .forEach(i -> terms.options.add(Terms.option("SMLX".substring(i, i + 1), 10L * i, caps[i]))));
    }

    /** Its seats are A-1, A-2 and so on, a row for each letter. */
    public UUID hall(String rows, int seatsARow) {
        UUID hall = reward(0);
        assertThat(loadPlan(hall, rows, seatsARow)).isEqualTo("OK");
        return hall;
    }

    public String loadPlan(UUID reward, String rows, int seatsARow) {
        List<Seat> seats = rows.chars()
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(1, seatsARow)
                        .mapToObj(number -> new Seat("", Character.toString(row), "" + number, number)))
                .toList();
        return run(new LoadSeatPlan(reward, new SeatPlan(randomUUID(), seats), null));
    }

    /** Row A is of category R and row B of S, six seats each, and B-6 is accessible. Its options are adult and child in R, and adult in S. */
    public UUID theatre() {
        UUID hall = reward(
                0,
                terms -> terms.options.addAll(List.of(
                        OptionTerms.ticketType("Adult", 50, "R"),
                        OptionTerms.ticketType("Child", 0, "R"),
                        OptionTerms.ticketType("Adult", 0, "S"))));
        assertThat(loadCategories(hall, "R", "S", null)).isEqualTo("OK");
        return hall;
    }

    public String loadCategories(UUID hall, String ofRowA, String ofRowB, List<String> blocked) {
        SeatPlan plan = Terms.twoRows(i -> new Seat.Traits(i < 6 ? ofRowA : ofRowB, i == 11, null, null));
        return run(new LoadSeatPlan(hall, plan, blocked));
    }

    public String block(UUID hall, String... seats) {
        return run(new BlockSeats(hall, List.of(seats), true));
    }

    public String unblock(UUID hall, String... seats) {
        return run(new BlockSeats(hall, List.of(seats), false));
    }

    public Item tickets(UUID hall, int option, String... seats) {
        return new Item(hall, optionId(hall, option), seats.length, List.of(seats), false);
    }

    public Item ticketsOrNearest(UUID hall, int option, String... seats) {
        return new Item(hall, optionId(hall, option), seats.length, List.of(seats), true);
    }

    /** The reward's, and then each option's. */
    public List<Long> available(UUID reward) {
        return Stream.concat(
                        Stream.of(view(reward).available()),
                        view(reward).options().stream().map(RewardView.OptionView::available))
                .toList();
    }

    public String edit(UUID reward, Consumer<Terms> change) {
        return run(editOf(reward, change));
    }

    public static EditReward editOf(UUID reward, Consumer<Terms> change) {
        return new EditReward(reward, stored -> {
            Terms terms = Terms.of(stored);
            change.accept(terms);
            return Outcome.of(terms.build());
        });
    }

    public String editOption(UUID reward, int index, OptionTerms terms) {
        return run(new EditOption(reward, optionId(reward, index), old -> Outcome.of(terms)));
    }

    public String room(UUID reward, int maxActive, Integer graceSeconds) {
        return run(new OpenRoom(reward, maxActive, graceSeconds));
    }

    /** How many left the room. */
    public int admit(UUID reward) {
        return Integer.parseInt(run(new Admit(reward)));
    }

    public Backer backer() {
        return new Backer(this, randomUUID(), Caller.service(randomUUID()));
    }

    public static Item units(UUID reward, int quantity) {
        return new Item(reward, null, quantity, List.of(), false);
    }

    public static Item costing(long amount, UUID reward, int quantity) {
        return new Item(reward, null, quantity, List.of(), false, amount);
    }

    public Item option(UUID reward, int index, int quantity) {
        return new Item(reward, optionId(reward, index), quantity, List.of(), false);
    }

    public UUID optionId(UUID reward, int index) {
        return view(reward).options().get(index).optionId();
    }

    public static Item seats(UUID reward, String... seats) {
        return new Item(reward, null, seats.length, List.of(seats), false);
    }

    public static Item seatsOrNearest(UUID reward, String... seats) {
        return new Item(reward, null, seats.length, List.of(seats), true);
    }

    public Instant in(long seconds) {
        return now.plusSeconds(seconds);
    }

    public void pass(long seconds) {
        now = in(seconds);
    }

    public RewardView view(UUID reward) {
        Catalog catalog = memory.catalog();
        return RewardView.of(catalog, catalog.knownReward(reward), now);
    }

    /** As available/held/sold. */
    public String stock(UUID reward) {
        RewardView view = view(reward);
        return view.available() + "/" + view.held() + "/" + view.sold();
    }

    public String run(Command<?> command) {
        return together(command).get(0);
    }

    /** In one batch, which must not need to be split. */
    @SuppressWarnings("unchecked")
    public List<String> together(Command<?>... commands) {
        counted.clear();
        List<Submission<Object>> submissions = service.executeJob(
                Stream.of(commands).map(command -> (Command<Object>) command).toList());
        assertThat(counted).noneMatch(each -> each.equals("split") || each.startsWith("failed"));
        return submissions.stream()
                .map(submission -> describe(submission.answer()))
                .toList();
    }

    public <R> String describe(CompletableFuture<Outcome<R>> answer) {
        if (!answer.isDone()) {
            return "unanswered";
        }
        if (answer.join() instanceof Outcome.Refused<R> refused) {
            refusal = refused.refusal();
            return refusal.code().name();
        }
        R value = answer.join().value();
        if (value instanceof Reservation reservation) {
            return reservation.status().name();
        }
        return value instanceof Record || value instanceof UUID ? "OK" : value.toString();
    }
}
