package maquette.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessagesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.obj: name it with --units.       | a.obj: name it with Units. See File > Import.
            It fits with --units cm --up z.    | It fits with Units at cm and Up at Z. See File > Import.
            or agree with --outside-references | or agree with Outside files. See File > Import.
            Name them with --bone BONE=JOINT   | Name them with Character > Match the humanoid bones
            the mask bundle is not running     | The mask bundle is not running
            hero --size.glb: it has no clip    | hero --size.glb: it has no clip
            """)
    void optionsBecomeControlsAndNamesOfFilesStay(String message, String shown) {
        assertThat(Messages.forWindow(message)).isEqualTo(shown);
    }
}
