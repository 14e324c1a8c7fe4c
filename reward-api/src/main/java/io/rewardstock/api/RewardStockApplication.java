package io.rewardstock.api;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration;

@SpringBootApplication(
        scanBasePackages = "io.rewardstock",
        exclude = UserDetailsServiceAutoConfiguration.class,
        proxyBeanMethods = false)
public final class RewardStockApplication {
    private RewardStockApplication() {}

    public static void main(String[] args) {
        SpringApplication.run(RewardStockApplication.class, args);
    }
}
