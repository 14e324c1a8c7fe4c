package io.rewardstock.domain.command;

import io.rewardstock.domain.project.Currencies;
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

/** With a null currency it keeps the one that it has. */
public record DescribeProject(
        UUID projectId, String name, @Nullable String currency) implements Command<UUID> {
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
        Optional<Refusal> refusal = Texts.checkName("name", name);
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        set.projects().findOrCreate(projectId).describe(name, currency);
        return Outcome.of(projectId);
    }
}
