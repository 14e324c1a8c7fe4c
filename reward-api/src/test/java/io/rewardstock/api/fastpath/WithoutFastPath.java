package io.rewardstock.api.fastpath;

import io.rewardstock.api.RewardStockApplication;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.support.GenericApplicationContext;

/** For the benchmark: the service with {@link FastPathFilter} left out, so that Spring MVC serves its routes. */
public final class WithoutFastPath {
    private WithoutFastPath() {}

    public static void main(String[] args) {
        SpringApplication application = new SpringApplication(RewardStockApplication.class);
        application.addInitializers((GenericApplicationContext context) ->
                context.registerBean(FilterRegistrationBean.class, () -> {
                    FilterRegistrationBean<FastPathFilter> registration =
                            new FilterRegistrationBean<>(context.getBean(FastPathFilter.class));
                    registration.setEnabled(false);
                    return registration;
                }));
        application.run(args);
    }
}
