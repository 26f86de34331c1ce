package maquette.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** One share of a job. It takes every {@code count}th item, beginning at its own index. */
record Shard(int index, int count) {
    static final Shard WHOLE = new Shard(0, 1);

    /** How many of these items are this shard's. */
    int size(int items) {
        return Math.ceilDiv(items - index, count);
    }

    /** The place in the whole job of one of its own. */
    long item(int own) {
        return index + (long) own * count;
    }

    static final class Parser implements ITypeConverter<Shard> {
        @Override
        public Shard convert(String text) {
            String[] numbers = text.split("/", -1);
            if (numbers.length != 2) {
                throw new TypeConversionException("'" + text + "' is not a shard such as 0/4");
            }
            int count = Numbers.whole(numbers[1], 1, 1_000_000);
            return new Shard(Numbers.whole(numbers[0], 0, count - 1), count);
        }
    }
}
