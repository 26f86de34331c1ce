package maquette.pages.shapes;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import maquette.api.character.Recipe;
import maquette.api.shape.Opposites;
import maquette.pages.kit.Words;
import org.jspecify.annotations.Nullable;

/** The sliders that a figure's shapes make, going by their names. */
public record Dials(List<Dial> all) {
    /** How much of a body type its tile applies. */
    public static final float TYPICAL = 0.8f;

    private static final Pattern MEASURE = Pattern.compile("width|depth|height|length|size|scale|weight");

    /** The words by which an animatable shape is known for an expression, and not a feature. */
    private static final Pattern ACTED = Pattern.compile(
            ".*\\b(viseme|vrc|fcl|blink|wink|look|squint|smile|frown|sneer|puff|open|close|happy|joy|angry|sad|surprised)\\b.*"
                    + "|(eye|brow|jaw|mouth|tongue) (wide|down|inner|outer|forward|left|right|funnel|pucker|roll|shrug|press"
                    + "|lower down|upper up|dimple|stretch|out)\\b.*");

    /**
     * Pairs opposite shapes, and leaves out expressions and companions.
     *
     * @param expressions those of the shapes that are exported as targets
     * @param companions what goes with a body type
     */
    public static Dials of(
            List<String> shapes, Collection<String> expressions, Function<String, Map<String, Float>> companions) {
        Set<String> animatable = Set.copyOf(expressions);
        Map<List<String>, String> named = new LinkedHashMap<>();
        for (String shape : shapes) {
            List<String> words = Words.of(shape);
            if (!words.isEmpty()
                    && !(animatable.contains(shape)
                            && ACTED.matcher(String.join(" ", words)).matches())) {
                named.putIfAbsent(words, shape);
            }
        }
        Set<String> present = Set.copyOf(shapes);
        Set<String> taken = new HashSet<>();
        List<Dial> dials = new ArrayList<>();
        named.forEach((words, shape) -> {
            String opposite = Opposites.below(words).map(named::get).orElse(null);
            Map<String, Map<String, Float>> followers = new LinkedHashMap<>();
            Stream.of(shape, opposite).filter(Objects::nonNull).forEach(leader -> {
                var shares = new HashMap<>(companions.apply(leader));
                shares.keySet().retainAll(present);
                followers.put(leader, shares);
                // The face that goes with a body type has no slider of its own.
                shares.keySet().stream()
                        .filter(follower -> Words.of(follower).contains(leader))
                        .forEach(taken::add);
            });
            if (opposite != null) {
                taken.add(opposite);
            }
            dials.add(dial(words, shape, opposite, animatable.contains(shape), followers));
        });
        dials.removeIf(dial -> taken.contains(dial.shape()));
        return new Dials(List.copyOf(dials));
    }

    public List<Dial> in(Predicate<Zone> zones) {
        return all.stream().filter(dial -> zones.test(dial.zone())).toList();
    }

    /** The body types, which exclude one another as far as their tiles go. */
    public List<Dial> types() {
        return in(Zone.BUILD::equals).stream().filter(dial -> !dial.twoSided()).toList();
    }

    /** The body type that stands out, if any does. */
    public Optional<Dial> type(Recipe recipe) {
        return types().stream()
                .filter(dial -> dial.value(recipe) > TYPICAL / 3)
                .max(Comparator.comparingDouble(dial -> dial.value(recipe)));
    }

    public Recipe withType(Recipe recipe, Optional<Dial> chosen) {
        Recipe changed = recipe;
        for (Dial dial : types()) {
            changed = dial.with(changed, chosen.equals(Optional.of(dial)) ? TYPICAL : 0);
        }
        return changed;
    }

    /** Draws some sliders afresh. The more a figure has, the fewer of them move, since their effects add up. */
    public Recipe shuffled(Recipe recipe, Predicate<Zone> zones, RandomGenerator dice) {
        List<Dial> dials = in(zones);
        Recipe changed = recipe;
        for (Dial dial : dials) {
            float value = dice.nextInt(dial.twoSided() ? -60 : 0, 61) / 100f;
            changed = dial.with(changed, dice.nextInt(dials.size()) < Math.min(1 + dials.size() / 2, 24) ? value : 0);
        }
        return changed;
    }

    private static Dial dial(
            List<String> words,
            String shape,
            @Nullable String opposite,
            boolean animatable,
            Map<String, Map<String, Float>> followers) {
        Zone zone = Zone.of(shape);
        boolean type = zone == Zone.OVERALL
                && words.size() == 1
                && !MEASURE.matcher(words.getFirst()).matches();
        return new Dial(
                opposite == null
                        ? Words.caption(words)
                        : pairLabel(words, Words.of(opposite).getLast()),
                type ? Zone.BUILD : zone,
                shape,
                opposite,
                opposite != null || !(type || animatable),
                followers);
    }

    private static String pairLabel(List<String> words, String low) {
        String last = words.getLast();
        return switch (last) {
            case "incr", "more" -> Words.caption(words.subList(0, Math.max(words.size() - 1, 1)));
            case "masculine", "male" -> Words.caption(withLast(words, "gender"));
            default -> Words.caption(withLast(words, low + "/" + last));
        };
    }

    private static List<String> withLast(List<String> words, String last) {
        return Stream.concat(words.stream().limit(words.size() - 1L), Stream.of(last))
                .toList();
    }
}
