package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.catalog.Lookup;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.stock.Needs;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** The ids that a platform has chosen for new options. An option's id is unique among all rewards. */
record OptionIds(Set<UUID> ids) {
    Needs addTo(Needs needs) {
        return ids.isEmpty() ? needs : needs.and(new Lookup.AnyOptionExists(ids));
    }

    Optional<Refusal> checkUnused(Catalog catalog) {
        return ids.isEmpty() || !catalog.answer(new Lookup.AnyOptionExists(ids))
                ? Optional.empty()
                : Code.REWARD_EXISTS.found("An optionId is that of another option, which may have been deleted");
    }
}
