package io.rewardstock.api.contract;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Shop;
import io.rewardstock.infra.settings.Profile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Each test runs against each profile, in a project of its own that is audited afterwards. */
@ParameterizedClass
@EnumSource(Profile.class)
abstract class ContractTest {
    final Cluster cluster = Cluster.shared();
    final MovableClock clock = cluster.clock();

    @Parameter
    Profile profile;

    Node node;
    Api api;
    Shop shop;

    @BeforeEach
    void openShop() {
        node = cluster.node(profile);
        api = node.api();
        shop = new Shop(api);
    }

    @AfterEach
    void audit() {
        shop.audit();
    }
}
