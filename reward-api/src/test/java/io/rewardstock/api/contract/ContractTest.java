package io.rewardstock.api.contract;

import io.rewardstock.api.support.ShopTest;
import io.rewardstock.infra.settings.Profile;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** For tests in which the lock, the batch size or the pool matters. Each runs against each profile. */
@ParameterizedClass
@MethodSource("io.rewardstock.api.support.Cluster#profiles")
abstract class ContractTest extends ShopTest {
    @org.junit.jupiter.params.Parameter
    Profile profile;

    @Override
    protected Profile profile() {
        return profile;
    }
}
