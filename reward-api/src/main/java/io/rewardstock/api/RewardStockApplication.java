package io.rewardstock.api;

public class RewardStockApplication {
    public static void main(String[] a) {}
}
