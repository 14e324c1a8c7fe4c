package io.rewardstock.domain.catalog;

import io.rewardstock.domain.reward.Hall;
import io.rewardstock.domain.reward.Reward;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What operators can edit on a reward, under the API's names. Two of these, before and after, tell an edit's changes. */
public final class EditedFields {
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    public EditedFields(Reward reward, boolean withOptions) {
        add("", reward.terms());
        values.put("waitingRoom.maxActive", reward.room().maxActive());
        values.put("waitingRoom.graceSeconds", reward.room().graceSeconds());
        Hall hall = reward.hall();
        values.put("seatPlanId", hall == null ? null : hall.planId());
        values.put("blockedSeats", hall == null ? 0 : hall.blockedCount());
        values.put("ending.outcome", reward.cancelledAt() == null ? null : RewardView.Cancellation.Outcome.CANCELLED);
        values.put("ending.refundRedeemed", reward.cancelRefundsRedeemed());
        if (withOptions) {
            reward.options().list().forEach(option -> add("options." + option.id() + ".", option.terms()));
        }
    }

    public List<Edit.FieldChange> changesTo(EditedFields after) {
        return Stream.concat(values.keySet().stream(), after.values.keySet().stream())
                .distinct()
                .filter(field -> !Objects.equals(values.get(field), after.values.get(field)))
                .map(field -> new Edit.FieldChange(field, values.get(field), after.values.get(field)))
                .toList();
    }

    /** Each of the record's components, so that a new term cannot be left out of the history. */
    private void add(String prefix, Record terms) {
        try {
            for (RecordComponent field : terms.getClass().getRecordComponents()) {
                values.put(prefix + field.getName(), field.getAccessor().invoke(terms));
            }
        } catch (ReflectiveOperationException notPublic) {
            throw new LinkageError("Terms must be a public record", notPublic);
        }
    }
}
