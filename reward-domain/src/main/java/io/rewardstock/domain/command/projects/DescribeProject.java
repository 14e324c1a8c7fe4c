package io.rewardstock.domain.command.projects;

import io.rewardstock.domain.catalog.Lookup;
import io.rewardstock.domain.project.Currencies;
import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.EditCommand;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.text.Texts;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** With a null currency it keeps the one that it has. A project that does not exist yet is at revision 0.
 *
 * @param relabel whether the caller means amounts that are stored already to be read in another currency
 */
public record DescribeProject(
        UUID projectId,
        String name,
        @Nullable String currency,
        @Nullable Integer expectedRevision,
        boolean relabel) implements EditCommand<UUID> {
    public DescribeProject(UUID projectId, String name, @Nullable String currency, @Nullable Integer expectedRevision) {
        this(projectId, name, currency, expectedRevision, false);
    }

    @Override
    public Needs needs() {
        if (currency == null) {
            return Needs.project(projectId);
        }
        // Sales do not lock the project. They meet a change of currency at its rewards.
        return relabel
                ? Needs.wholeProject(projectId)
                : Needs.wholeProject(projectId).and(new Lookup.HasHadReservations(projectId));
    }

    @Override
    public Outcome<UUID> decide(WorkingSet set, Instant now) {
        if (currency != null && !Currencies.known(currency)) {
            return Refusal.invalid("currency", "must be an ISO 4217 code such as KRW or USD")
                    .outcome();
        }
        Project stored = set.projects().find(projectId);
        Optional<Refusal> refusal = Refusal.first(
                () -> Texts.checkName("name", name),
                () -> set.projects().checkNotDeleted(projectId),
                () -> Refusal.checkRevision("project", stored == null ? 0 : stored.revision(), expectedRevision),
                () -> checkCurrencyUnused(set, stored == null ? null : stored.currency()));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        if (currency != null && stored != null && !currency.equals(stored.currency())) {
            set.rewardsOf(projectId).forEach(Reward::touch);
        }
        if (set.projects().findOrCreate(projectId).describe(name, currency) && stored != null) {
            stored.raiseRevision();
        }
        return Outcome.of(projectId);
    }

    private Optional<Refusal> checkCurrencyUnused(WorkingSet set, @Nullable String named) {
        return relabel
                        || currency == null
                        || named == null
                        || named.equals(currency)
                        || !set.catalog().answer(new Lookup.HasHadReservations(projectId))
                ? Optional.empty()
                : Code.STOCK_IN_USE.found("The project has had reservations in " + named
                        + ", and nothing converts their amounts. To read them as " + currency
                        + " all the same, send ?relabel=true");
    }
}
