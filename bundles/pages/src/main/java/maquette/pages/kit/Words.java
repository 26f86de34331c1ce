package maquette.pages.kit;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import maquette.api.content.Content;
import maquette.api.files.FileName;
import maquette.widgets.Item;

/** Names from files, as a person would write them. */
public final class Words {
    private static final Pattern GAP = Pattern.compile("[-_./:\\s]+|(?<=\\p{Ll})(?=[\\p{Lu}\\d])");
    private static final Pattern INITIAL = Pattern.compile("^(\\p{L}) ");
    private static final Map<String, String> SHORT = Map.of("l", "left", "r", "right");

    private Words() {}

    /** The words of {@code legLength} or {@code l-eye-scale}, in lower case. */
    public static List<String> of(String name) {
        return GAP.splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .map(word -> SHORT.getOrDefault(word, word))
                .toList();
    }

    public static String caption(String name) {
        return caption(of(name));
    }

    public static String caption(List<String> words) {
        String text =
                INITIAL.matcher(String.join(" ", words)).replaceFirst("$1-").replace("makehuman", "MakeHuman");
        return text.isEmpty() ? "Unnamed" : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** A file's name, less its extension. */
    public static String caption(Content content) {
        return caption(new FileName(content.name()).stem());
    }

    public static List<Item<String>> items(Collection<String> names) {
        return Item.all(names, Words::caption);
    }

    /** Items of packs, each with its pack's name beside it. */
    public static List<Item<Content.Packed>> packed(List<Content.Packed> items) {
        return items.stream()
                .map(item -> new Item<>(item, caption(item), null, item.pack()))
                .toList();
    }
}
