package io.rewardstock.api.reward;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.http.Reply;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.command.terms.CreateRewardAtRevision;
import io.rewardstock.domain.command.terms.SetCategories;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.infra.json.Text;
import io.rewardstock.infra.settings.Scope;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Edits that only the console makes. These routes may change in any release. */
@RestController
@RequestMapping("/console/rewards")
class ConsoleRewardController {
    /** @param categories by option, with null for any seat */
    record Categories(@NotNull Map<UUID, @Text(max = 200) @Nullable String> categories) {}

    private final StockCommands stock;

    ConsoleRewardController(StockCommands stock) {
        this.stock = stock;
    }

    @RequiresScope(Scope.MANAGE)
    @PostMapping(consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<RewardView> createAtRevision(
            @RequestAttribute Actor actor,
            @RequestParam int expectedProjectRevision,
            @Valid @RequestBody NewReward body) {
        return Reply.ok(
                stock.submit(new CreateRewardAtRevision(body.command(), expectedProjectRevision), actor),
                CreateReward.Result::reward);
    }

    @RequiresScope(Scope.MANAGE)
    @PutMapping(path = "/{rewardId}/categories", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<RewardView> setCategories(
            @RequestAttribute Actor actor,
            @RequestParam int expectedRevision,
            @PathVariable UUID rewardId,
            @Valid @RequestBody Categories body) {
        return Reply.ok(
                stock.submit(new SetCategories(rewardId, body.categories()).expecting(expectedRevision), actor));
    }
}
