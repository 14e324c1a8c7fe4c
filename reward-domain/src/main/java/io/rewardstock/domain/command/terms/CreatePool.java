package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.pool.PoolView;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.stock.EditCommand;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.text.Fingerprints;
import io.rewardstock.domain.text.Texts;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

public record CreatePool(UUID poolId, UUID projectId, PoolTerms terms) implements EditCommand<CreatePool.Result> {
    public record Result(PoolView pool, boolean created) {}

    @Override
    public Needs needs() {
        return Needs.pool(poolId).andProject(projectId);
    }

    @Override
    public Outcome<Result> decide(WorkingSet set, Instant now) {
        Optional<Refusal> deleted = set.projects().checkNotDeleted(projectId);
        if (deleted.isPresent()) {
            return deleted.get().outcome();
        }
        UUID fingerprint = Fingerprints.of(
                Stream.of(projectId, terms.name(), terms.totalQuantity(), terms.purchaseLimitPerPerson()));
        Pool stored = set.catalog().poolEvenIfDeleted(poolId);
        if (stored != null && stored.deleted()) {
            return Code.POOL_EXISTS.outcome("Pool " + poolId + " was deleted, and its id cannot be used again");
        }
        if (stored != null) {
            return stored.fingerprint().equals(fingerprint)
                    ? Outcome.of(new Result(PoolView.of(stored), false))
                    : Code.POOL_EXISTS.outcome("Pool " + poolId + " was created with another body");
        }
        Optional<Refusal> refusal = Refusal.first(
                () -> Texts.checkName("name", terms.name()),
                () -> set.projects().checkEditable(projectId),
                () -> set.projects().checkRoomFor(projectId, 0, 1),
                () -> terms.purchaseLimitPerPerson() == null
                        ? Optional.empty()
                        : set.projects().checkRoomForLimitedPool(projectId));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        Pool pool = new Pool(poolId, projectId, fingerprint, terms);
        set.add(pool);
        return Outcome.of(new Result(PoolView.of(pool), true));
    }
}
