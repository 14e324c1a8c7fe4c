package io.rewardstock.api.reservation;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.UUID;

public record ReserveRequest(
        @Schema(description = "Chosen by the caller, and the same on every resend") @NotNull
        UUID fundingId,

        @NotNull @Size(min = 1, max = ItemRequest.MAX_ITEMS) List<@NotNull @Valid ItemRequest> items) {}
