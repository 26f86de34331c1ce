package maquette.texture;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import maquette.mesh.Image;
import org.jspecify.annotations.Nullable;

/** One texture of one look. It paints again only the chunks that changed layers touch, or used to. */
final class Sheet {
    private final Canvas canvas;
    private final Slot slot;
    private final Commons commons;
    private @Nullable Painted last;

    /** @param medium null if the image came from the shelf */
    private record Painted(
            Ground ground, List<Coat> coats, @Nullable Medium medium, Image image) {}

    Sheet(Canvas canvas, Slot slot, Commons commons) {
        this.canvas = canvas;
        this.slot = slot;
        this.commons = commons;
    }

    Image paint(String name, Ground ground, List<Coat> coats) {
        Painted before = last;
        if (before != null && before.ground.equals(ground) && before.coats.equals(coats)) {
            return before.image;
        }
        last = null;
        // Only first states are shared: the steps of an edit would soon crowd all else off the shelf.
        Optional<Object> key = before == null ? commons.key(name, canvas.side(), ground, coats) : Optional.empty();
        Painted painted = key.flatMap(commons.shelf()::find)
                .map(image -> new Painted(ground, coats, null, image))
                .orElseGet(() -> repaint(name, ground, coats, before));
        key.ifPresent(known -> commons.shelf().put(known, painted.image));
        last = painted;
        return painted.image;
    }

    private Painted repaint(String name, Ground ground, List<Coat> coats, @Nullable Painted before) {
        Medium kept = before != null && before.ground.equals(ground) ? before.medium : null;
        IntPredicate changed = before == null || kept == null ? _ -> true : difference(before.coats, coats);
        Medium medium = kept != null ? kept : slot == Slot.RELIEF ? new Relief(canvas) : new Packer(canvas, slot);
        medium.begin(ground);
        canvas.inParallel(() -> {
            var mixer = new Mixer(slot.lanes());
            return chunk -> {
                if (changed.test(chunk)) {
                    medium.prime(chunk, ground, mixer.planes());
                    coats.forEach(coat -> mixer.lay(coat, chunk));
                    medium.put(chunk, ground, mixer.planes());
                }
            };
        });
        return new Painted(ground, coats, medium, new Image(name, medium.finish()));
    }

    /** The chunks that are changed by the coats of both stacks between the bottom and the top that they have in common. */
    private static IntPredicate difference(List<Coat> old, List<Coat> coats) {
        int most = Math.min(old.size(), coats.size());
        int bottom = 0;
        while (bottom < most && old.get(bottom).equals(coats.get(bottom))) {
            bottom++;
        }
        int top = 0;
        while (bottom + top < most
                && old.reversed().get(top).equals(coats.reversed().get(top))) {
            top++;
        }
        List<Coat> gone = old.subList(bottom, old.size() - top);
        List<Coat> come = coats.subList(bottom, coats.size() - top);
        if (gone.size() == 1 && come.size() == 1) {
            return gone.getFirst().unlike(come.getFirst());
        }
        return chunk -> Stream.concat(gone.stream(), come.stream()).anyMatch(coat -> coat.touches(chunk));
    }
}
