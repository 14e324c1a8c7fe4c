package io.rewardstock.domain.reward;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.text.Texts;
import jakarta.persistence.Embeddable;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an operator sets on a reward. A null total or limit is unlimited, and a null hold never expires. */
@Embeddable
public record RewardTerms(
        String name,
        @Nullable String description,
        long price,
        @Nullable Long totalQuantity,
        @Nullable Integer purchaseLimitPerPerson,
        @Nullable Integer holdSeconds,
        @Nullable Instant opensAt,
        @Nullable Instant closesAt,
        boolean optionRequired,
        Draws draws,
        MainRewards addOnTo,
        Metadata metadata) {

    public RewardTerms(
            String name,
            @Nullable String description,
            long price,
            @Nullable Long totalQuantity,
            @Nullable Integer purchaseLimitPerPerson,
            @Nullable Integer holdSeconds,
            @Nullable Instant opensAt,
            @Nullable Instant closesAt) {
        this(
                name,
                description,
                price,
                totalQuantity,
                purchaseLimitPerPerson,
                holdSeconds,
                opensAt,
                closesAt,
                true,
                Draws.NONE,
                MainRewards.NONE,
                Metadata.NONE);
    }

    /** For a fingerprint. A term that is left at its default adds nothing, so that older fingerprints still match. */
    public Stream<@Nullable Object> fields() {
        return Stream.<Stream<@Nullable Object>>of(
                        Stream.of(
                                name,
                                description,
                                price,
                                totalQuantity,
                                purchaseLimitPerPerson,
                                holdSeconds,
                                opensAt,
                                closesAt),
                        optionRequired ? Stream.empty() : Stream.of("optional"),
                        draws.fields(),
                        addOnTo.ids().stream().flatMap(id -> Stream.of("addOnTo", id)),
                        metadata.fields())
                .flatMap(part -> part);
    }

    RewardTerms withTotal(long total) {
        return with(name, total, closesAt, optionRequired, addOnTo);
    }

    RewardTerms tidied() {
        return with(Texts.unpadded(name), totalQuantity, closesAt, optionRequired, addOnTo);
    }

    public RewardTerms withOptionRequired(boolean required) {
        return with(name, totalQuantity, closesAt, required, addOnTo);
    }

    RewardTerms closedBy(Instant now) {
        return closedAt(now) ? this : with(name, totalQuantity, now, optionRequired, addOnTo);
    }

    private RewardTerms with(
            String newName, @Nullable Long total, @Nullable Instant close, boolean required, MainRewards mains) {
        return new RewardTerms(
                newName,
                description,
                price,
                total,
                purchaseLimitPerPerson,
                holdSeconds,
                opensAt,
                close,
                required,
                draws,
                mains,
                metadata);
    }

    public RewardTerms withAddOnTo(MainRewards mains) {
        return with(name, totalQuantity, closesAt, optionRequired, mains);
    }

    public boolean addOn() {
        return !addOnTo.ids().isEmpty();
    }

    public boolean closedAt(Instant now) {
        return closesAt != null && !now.isBefore(closesAt);
    }

    boolean openedBy(Instant now) {
        return opensAt == null || !now.isBefore(opensAt);
    }

    public boolean upcomingAt(Instant now) {
        return !openedBy(now) && !closedAt(now);
    }

    public Optional<Refusal> checkWindowOrder() {
        return opensAt != null && closedAt(opensAt)
                ? Optional.of(Refusal.invalid("closesAt", "must be after opensAt, which is " + opensAt))
                : Optional.empty();
    }

    public Optional<Refusal> checkOpen(Instant now) {
        if (closedAt(now)) {
            return Optional.of(Code.SALE_CLOSED.because("The sale closed at " + closesAt));
        }
        return upcomingAt(now)
                ? Optional.of(Code.SALE_NOT_OPEN.because("The sale opens at " + opensAt))
                : Optional.empty();
    }
}
