package io.rewardstock.domain.command.projects;

import io.rewardstock.domain.project.Currencies;
import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.text.Texts;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** With a null currency it keeps the one that it has. A project that does not exist yet is at revision 0. */
public record DescribeProject(
        UUID projectId,
        String name,
        @Nullable String currency,
        @Nullable Integer expectedRevision) implements Command<UUID> {
    @Override
    public Needs needs() {
        return Needs.project(projectId);
    }

    @Override
    public boolean editsTerms() {
        return true;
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
                () -> Refusal.checkRevision("project", stored == null ? 0 : stored.revision(), expectedRevision));
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        if (set.projects().findOrCreate(projectId).describe(name, currency) && stored != null) {
            stored.raiseRevision();
        }
        return Outcome.of(projectId);
    }
}
