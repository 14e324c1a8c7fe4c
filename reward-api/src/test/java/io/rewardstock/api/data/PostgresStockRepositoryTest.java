package io.rewardstock.api.data;

import io.rewardstock.api.support.SpareNode;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.port.StockRepository;
import io.rewardstock.domain.support.StockRepositoryContract;
import java.time.Instant;
import java.util.function.Supplier;
import org.aopalliance.intercept.MethodInterceptor;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.springframework.aop.framework.ProxyFactory;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.ReflectionUtils;
import org.springframework.util.function.SingletonSupplier;

class PostgresStockRepositoryTest extends StockRepositoryContract {
    private static SpareNode node;

    @BeforeAll
    static void start() throws Exception {
        node = SpareNode.takeWithoutJobs();
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @Override
    protected RewardStockService service() {
        return node.bean(RewardStockService.class);
    }

    /** Each call gets the transaction that a batch would give it, and is answered within that. */
    @Override
    protected StockRepository repository() {
        ProxyFactory proxy = new ProxyFactory(node.bean(StockRepository.class));
        TransactionTemplate transaction = new TransactionTemplate(node.bean(PlatformTransactionManager.class));
        proxy.addAdvice((MethodInterceptor) call -> transaction.execute(status -> {
            Object answer = ReflectionUtils.invokeMethod(call.getMethod(), call.getThis(), call.getArguments());
            return answer instanceof Supplier<?> later ? SingletonSupplier.of(later.get()) : answer;
        }));
        return (StockRepository) proxy.getProxy();
    }

    @Override
    protected Instant now() {
        return node.clock().instant();
    }
}
