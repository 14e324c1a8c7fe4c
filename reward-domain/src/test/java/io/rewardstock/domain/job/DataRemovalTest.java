package io.rewardstock.domain.job;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.projects.DeleteProject;
import io.rewardstock.domain.queue.OneAtATime;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DataRemovalTest extends Sale implements DataRemoval.Queries {
    private final DataRemoval removal = new DataRemoval(this, new OneAtATime(service, Runnable::run, 1));
    private final UUID record = reward(999);
    private final Backer person = backer();
    private final UUID userId = person.caller().userId();

    private final Set<UUID> naming = new HashSet<>();
    private final List<UUID> countsDropped = new ArrayList<>();
    private long open;
    private long queued;

    @BeforeEach
    void erasedOnesNameNobody() {
        memory.beforeWrite =
                writes -> writes.erasures().forEach(each -> each.fundingIds().forEach(naming::remove));
    }

    @Test
    void aLongHistoryGoesAPageAtATime() {
        for (int i = 0; i < 201; i++) {
            naming.add(person.again().holding(units(record, 1)).paid().fundingId());
        }

        assertThat(erase(userId).value()).isEqualTo(new DataRemoval.Erased(200, 1));
        assertThat(erase(userId).value()).isEqualTo(new DataRemoval.Erased(1, 0));
        assertThat(countsDropped).containsOnly(userId);
    }

    @Test
    void anOpenReservationOnALaterPageStopsTheFirst() {
        naming.add(person.holding(units(record, 1)).paid().fundingId());
        open = 1;

        assertThat(erase(userId).refused().map(Refusal::code)).contains(Code.STOCK_IN_USE);
        assertThat(naming).hasSize(1);
    }

    @Test
    void aHoldMadeSinceTheSearchLeavesTheCountsToo() {
        naming.add(person.holding(units(record, 1)).fundingId());

        assertThat(erase(userId).refused().map(Refusal::code)).contains(Code.STOCK_IN_USE);
        assertThat(countsDropped).isEmpty();
    }

    @Test
    void nobodyCannotBeErased() {
        assertThat(erase(Caller.NOBODY.userId()).refused().map(Refusal::code)).contains(Code.INVALID_REQUEST);
    }

    @Test
    void whatTheSearchFindsDecidesADeletion() {
        fail();
        queued = 1;
        assertThat(removal.delete(projectId, Actor.SYSTEM).refused().map(Refusal::code))
                .contains(Code.STOCK_IN_USE);

        queued = 0;
        assertThat(removal.delete(projectId, Actor.SYSTEM).value()).isEqualTo(projectId);
    }

    private Outcome<DataRemoval.Erased> erase(UUID who) {
        return removal.erase(who, Actor.SYSTEM);
    }

    @Override
    public Person ofPerson(UUID who) {
        return new Person(naming.size(), open);
    }

    @Override
    public Set<UUID> fundingsOf(UUID who, int limit) {
        return naming.stream().limit(limit).collect(toSet());
    }

    @Override
    public void dropEmptyCounts(UUID who) {
        countsDropped.add(who);
    }

    @Override
    public DeleteProject.Findings ofProject(UUID project) {
        return new DeleteProject.Findings(
                Map.of(record, memory.catalog().knownReward(record).version()), queued, 0, 0);
    }
}
