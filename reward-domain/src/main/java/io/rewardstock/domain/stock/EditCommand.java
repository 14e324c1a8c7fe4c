package io.rewardstock.domain.stock;

/** A command that creates or changes what is on sale. */
public interface EditCommand<R> extends Command<R> {
    @Override
    default boolean editsTerms() {
        return true;
    }
}
