package maquette.widgets;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Services word their messages for the command line. In the window, a control stands in for each option. */
public final class Messages {
    private static final String IMPORTING = " See File > Import.";
    private static final Pattern OPENING = Pattern.compile("^(?=(the|this|an?) )\\w");
    private static final List<Control> CONTROLS = List.of(
            new Control("--units (m|dm|cm|mm|in|ft) --up z", "Units at $1 and Up at Z", IMPORTING),
            new Control("--units (m|dm|cm|mm|in|ft)", "Units at $1", IMPORTING),
            new Control("--units and --up", "Units and Up", ""),
            new Control("--units", "Units", IMPORTING),
            new Control("--up z", "Up at Z", IMPORTING),
            new Control("--outside-references", "Outside files", IMPORTING),
            new Control("--size", "Size", ""),
            new Control("--lods", "Levels of detail", ""),
            new Control("--auto-rig", "Character > Auto-rig", ""),
            new Control("--bone( BONE=JOINT)?", "Character > Match the humanoid bones", ""),
            new Control("--clip-bone BONE=JOINT", "the Properties of its file", ""),
            new Control("'maquette deform'", "File > Export > Export this pose", ""),
            new Control("maquette bake(?= wrote)", "File > Export > Bake morph maps", ""));

    /** @param where a sentence that tells where the control is, if its name does not */
    private record Control(Pattern option, String name, String where) {
        Control(String option, String name, String where) {
            this(Pattern.compile("(?<= )" + option + "(?![\\w-]|\\.\\w)"), name, where);
        }

        String named(String message) {
            String worded = option.matcher(message).replaceAll(name);
            return worded.equals(message) || where.isEmpty() || message.endsWith(where)
                    ? worded
                    : worded + (worded.endsWith(".") ? "" : ".") + where;
        }
    }

    private Messages() {}

    /** A message that begins with a file's name keeps its letter case. */
    public static String forWindow(String message) {
        String worded =
                OPENING.matcher(message).replaceFirst(letter -> letter.group().toUpperCase(Locale.ROOT));
        for (Control control : CONTROLS) {
            worded = control.named(worded);
        }
        return worded;
    }
}
