package io.rewardstock.domain.command;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.aftersale.Transfer;
import io.rewardstock.domain.command.aftersale.TransferPart;
import io.rewardstock.domain.command.aftersale.TransferTerms;
import io.rewardstock.domain.command.sales.Change;
import io.rewardstock.domain.command.sales.ChangeFromHold;
import io.rewardstock.domain.command.sales.Import;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Which commands need a key with the override scope. */
class OverridesTest extends Sale {
    private static final Set<Bypass> LIMIT = Set.of(Bypass.PURCHASE_LIMIT);

    private final Backer fan = backer();
    private final UUID record = reward(9);
    private final Item listed = units(record, 1);
    private final Item stated = costing(0, record, 1);

    @Test
    void aBypassAStatedAmountAndAnImportAreOverrides() {
        Import order = new Import(
                fan.fundingId(),
                fan.caller().userId(),
                List.of(stated),
                new Import.Times(now, null, null, List.of(), null),
                null,
                null);
        assertThat(commands(listed, LIMIT)).allMatch(Command::overrides);
        assertThat(List.<Command<?>>of(reserve(stated, Set.of()), change(stated, Set.of()), order))
                .allMatch(Command::overrides);
    }

    @Test
    void ordinarySalesAndGiftsAreNot() {
        assertThat(commands(listed, Set.of())).noneMatch(Command::overrides);
    }

    private List<Command<?>> commands(Item item, Set<Bypass> bypass) {
        TransferTerms gift = new TransferTerms(randomUUID(), null, bypass, null);
        return List.of(
                reserve(item, bypass),
                change(item, bypass),
                new ChangeFromHold(change(item, bypass), randomUUID()),
                new Transfer(fan.fundingId(), fan.caller(), gift),
                new TransferPart(fan.fundingId(), fan.caller(), gift, randomUUID(), List.of(item)));
    }

    private Reserve reserve(Item item, Set<Bypass> bypass) {
        return new Reserve(fan.fundingId(), fan.caller(), List.of(item), bypass, null, null, false);
    }

    private Change change(Item item, Set<Bypass> bypass) {
        Change.Pricing pricing = Sale.PLAIN_PRICING;
        return new Change(fan.fundingId(), fan.caller(), List.of(item), 1, bypass, pricing, null);
    }
}
