package maquette.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.TypeConversionException;

class TermTest {

    @Test
    void bracketsNestAndSpacesRoundWordsMeanNothing() {
        var list = new Term("at", "", List.of(word(null, "0"), word(null, "-.5")));

        assertThat(parse(" big nose = 1 , mask=ball( at=[0, -.5], C:\\a b.png ),stay"))
                .containsExactly(
                        word("big nose", "1"),
                        new Term("mask", "ball", List.of(list, word(null, "C:\\a b.png"))),
                        word(null, "stay"));
    }

    @Property(seed = "1")
    void anyNameCanBeQuoted(@ForAll @Chars({'a', 'é', ' ', '=', ',', '(', ')', '[', ']', '"'}) String name) {
        assertThat(parse(Term.quoted(name) + "=" + Term.quoted(name))).containsExactly(word(name, name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a=f(1", "a=[1)", "a=1)", "\"a=1", "a=1=2", "\"a\"b=1"})
    void aMistakeSaysWhatWasExpected(String text) {
        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(TypeConversionException.class)
                .hasMessageStartingWith("expected");
    }

    private static List<Term> parse(String text) {
        return new Term.Parser().convert(text).terms();
    }

    private static Term word(String key, String word) {
        return new Term(key, word, List.of());
    }
}
