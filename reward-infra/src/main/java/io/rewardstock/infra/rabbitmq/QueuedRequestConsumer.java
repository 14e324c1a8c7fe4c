package io.rewardstock.infra.rabbitmq;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.rabbitmq.client.Channel;
import io.rewardstock.domain.command.sales.DecideQueued;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.refusal.Outcome;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.amqp.core.Message;
import org.springframework.amqp.rabbit.listener.api.ChannelAwareMessageListener;

/** Decides queued requests through the profile's own lock, and acknowledges each only after its commit. */
final class QueuedRequestConsumer implements ChannelAwareMessageListener {
    private static final Logger log = LoggerFactory.getLogger(QueuedRequestConsumer.class);
    private static final Executor IN_A_SECOND = CompletableFuture.delayedExecutor(1, SECONDS);

    private final StockCommands stock;
    private final Executor acknowledging;

    /** A broker that is slow to take an acknowledgement holds up only {@code acknowledging}. */
    QueuedRequestConsumer(StockCommands stock, Executor acknowledging) {
        this.acknowledging = acknowledging;
        this.stock = stock;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The answer never fails, and neither does settling.
    public void onMessage(Message message, @Nullable Channel source) {
        Channel channel = requireNonNull(source);
        long tag = message.getMessageProperties().getDeliveryTag();
        ReminderMessage.of(message)
                .map(reminder -> stock.submit(new DecideQueued(reminder.fundingId())))
                .orElseGet(() -> completedFuture(Outcome.of(false)))
                .thenAccept(outcome -> {
                    // One that cannot be written is left to the sweep, or it would keep a consumer from the rest.
                    if (outcome.refused().filter(why -> !why.unwritable()).isEmpty()) {
                        acknowledging.execute(() -> settle(channel, tag, true));
                    } else {
                        IN_A_SECOND.execute(() -> settle(channel, tag, false));
                    }
                });
    }

    private static void settle(Channel channel, long tag, boolean decided) {
        try {
            if (decided) {
                channel.basicAck(tag, false);
            } else {
                channel.basicReject(tag, true);
            }
        } catch (IOException | RuntimeException closed) {
            log.debug("The channel is closed, so the broker will deliver the message again", closed);
        }
    }
}
