package maquette.cli;

import picocli.CommandLine.TypeConversionException;

/** Reads the numbers in options the same way in every locale, and refuses those that make no sense. */
final class Numbers {
    private Numbers() {}

    static int whole(String text, int least, int most) {
        return (int) large(text, least, most);
    }

    static long large(String text, long least, long most) {
        try {
            long number = Long.parseLong(text);
            if (least <= number && number <= most) {
                return number;
            }
        } catch (NumberFormatException _) {
            // Gets the same advice as a number out of range.
        }
        throw new TypeConversionException("'" + text + "' is not a whole number from " + least + " to " + most);
    }

    static float decimal(String text, float least, float most) {
        float number = decimal(text);
        if (number < least || number > most) {
            throw new TypeConversionException("'" + text + "' is not a number from " + least + " to " + most);
        }
        return number;
    }

    /** Unlike {@link Float#parseFloat}, this takes no NaN, infinity or type suffix. */
    static float decimal(String text) {
        try {
            if (text.matches("[-+.eE0-9]+")) {
                return Float.parseFloat(text) + 0; // Adding 0 takes the sign from -0.
            }
        } catch (NumberFormatException _) {
            // Gets the same advice as any other word.
        }
        throw new TypeConversionException("'" + text + "' is not a number such as 0.5");
    }
}
