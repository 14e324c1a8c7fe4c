package io.rewardstock.api.support;

public final class TestRun {
    /** {@code -Pfull} and CI set it. The quick tests then use every profile, and more random input. */
    public static final boolean THOROUGH = Boolean.getBoolean("thorough");

    private TestRun() {}
}
