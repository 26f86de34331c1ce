package maquette.makehuman;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import maquette.api.character.ShapeLayer;
import maquette.api.shape.Opposites;

/** Makes sliders of targets: as the packs' lists pair them, or else where their names differ in the last word. */
final class Modifiers {
    private final Set<String> installed;
    private final List<Modifier> listed;

    /** @param listed where several have one target, the first counts */
    Modifiers(Set<String> installed, List<Modifier> listed) {
        this.installed = installed;
        this.listed = listed.stream()
                .filter(modifier -> installed.containsAll(modifier.targets()))
                .toList();
    }

    List<Modifier> listed() {
        return listed;
    }

    /** By the name that MakeHuman saves. */
    Optional<Modifier> named(String name) {
        return listed.stream()
                .filter(modifier -> modifier.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** A layer of a target, which applies its opposite below 0 if that is installed. */
    ShapeLayer layer(String target, float strength) {
        return listed.stream()
                .filter(modifier -> modifier.high().equals(target))
                .findFirst()
                .map(modifier -> modifier.layer(strength))
                .orElseGet(() -> pairedByName(target, strength));
    }

    private ShapeLayer pairedByName(String target, float strength) {
        String opposite = Opposites.below(List.of(target.split("-", -1)))
                .map(words -> String.join("-", words))
                .filter(low -> installed.contains(low) && !isListed(low) && !isListed(target))
                .orElse(null);
        return ShapeLayer.of(target, strength).withOpposite(opposite);
    }

    private boolean isListed(String target) {
        return listed.stream().anyMatch(modifier -> modifier.targets().contains(target));
    }
}
