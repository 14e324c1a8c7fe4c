package io.rewardstock.api.support;

import io.rewardstock.infra.settings.Profile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** For tests in which the profile does not matter. Each has a project of its own on the default profile, which is audited afterwards. */
public abstract class ShopTest {
    protected final Cluster cluster = Cluster.shared();
    protected final MovableClock clock = cluster.clock();
    protected Node node;
    protected Api api;
    protected Shop shop;

    protected Profile profile() {
        return Profile.BATCHED;
    }

    @BeforeEach
    protected void openShop() {
        node = cluster.node(profile());
        api = node.api();
        shop = new Shop(api);
    }

    @AfterEach
    protected void audit() {
        shop.audit();
    }
}
