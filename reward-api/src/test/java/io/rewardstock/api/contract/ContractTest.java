package io.rewardstock.api.contract;

import io.rewardstock.api.support.ShopTest;
import io.rewardstock.infra.settings.Profile;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** For tests in which the lock, the batch size or the pool matters. Each runs against each profile. */
@ParameterizedClass
@MethodSource("profiles")
abstract class ContractTest extends ShopTest {
    @org.junit.jupiter.params.Parameter
    Profile profile;

    /** {@code hikaricp} is {@code baseline} with a larger pool, so the quick tests leave it out. */
    static Stream<Profile> profiles() {
        return Stream.of(Profile.values())
                .filter(each -> each != Profile.HIKARICP || Boolean.getBoolean("allProfiles"));
    }

    @Override
    protected Profile profile() {
        return profile;
    }
}
