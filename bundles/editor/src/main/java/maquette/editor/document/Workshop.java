package maquette.editor.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import maquette.api.character.Bodiless;
import maquette.api.character.Evaluation;
import maquette.api.character.Evaluator;
import maquette.api.character.Recipe;
import maquette.api.content.Content;
import maquette.api.deform.Binding;
import maquette.api.deform.Deformation;
import maquette.api.deform.Player;
import maquette.api.editor.Settings;
import maquette.api.render.Viewport;
import maquette.api.shape.Shaped;
import maquette.mesh.Figure;
import maquette.mesh.Pose;
import org.jspecify.annotations.Nullable;

/**
 * Makes puppets, redoing only what an edit calls for. It takes the time of many frames, on one thread at a time.
 *
 * @param context completes once the window's OpenGL context may be used
 */
record Workshop(
        Evaluator evaluator,
        Deformation deformation,
        Function<Binding, Viewport> viewports,
        CompletableFuture<Boolean> context) {

    /** The fast back ends take ten of the reference's frames to compile their kernels, so this one does not wait. */
    Puppet makeFirst(Recipe recipe, int generation) {
        boolean able = deformation.backends(recipe.skinning()).contains(Deformation.REFERENCE);
        return make(
                new Puppet.Wish(recipe, generation, Settings.Mushing.ON, able ? Deformation.REFERENCE : null), null);
    }

    Puppet make(Puppet.Wish wish, @Nullable Puppet old) {
        Evaluation evaluation = evaluate(wish.recipe());
        Shaped form = evaluation.live();
        Puppet alike =
                old != null && equals(old.workshop()) && isAlike(old.binding().figure(), form.base()) ? old : null;
        Binding binding = bind(wish, form.base(), alike);
        Puppet kept = alike != null
                        && alike.binding().equals(binding)
                        && Objects.equals(wish.backend(), alike.wish().backend())
                ? alike
                : null;
        context.join();
        List<Player> opened = new ArrayList<>();
        try {
            Player player = kept == null ? play(binding, wish.backend(), opened) : kept.player();
            Player skinner = null;
            if (wish.mushing() == Settings.Mushing.MEASURED) {
                skinner = kept == null || kept.skinner() == null
                        ? play(deformation.withSteps(binding, 0), wish.backend(), opened)
                        : kept.skinner();
            }
            if (old != null) {
                // A first frame compiles and allocates, which is better done while the old figure still plays.
                opened.forEach(fresh -> fresh.deform(new Pose(binding.figure())).finish());
            }
            Viewport viewport = alike == null ? viewports.apply(binding) : alike.viewport();
            return new Puppet(this, wish, evaluation, form, binding, player, skinner, viewport);
        } catch (RuntimeException | LinkageError e) {
            opened.forEach(Player::close);
            throw e;
        }
    }

    private Binding bind(Puppet.Wish wish, Figure base, @Nullable Puppet alike) {
        int steps = wish.mushing() == Settings.Mushing.OFF ? 0 : wish.recipe().mush();
        Binding binding = alike == null ? deformation.bind(base, steps) : alike.binding();
        return (binding.mush().steps() == steps ? binding : deformation.withSteps(binding, steps))
                .withSkinning(wish.recipe().skinning());
    }

    private Evaluation evaluate(Recipe recipe) {
        try {
            return evaluator.evaluate(recipe);
        } catch (Bodiless cause) {
            if (recipe.parts().stream().noneMatch(part -> part.content() instanceof Content.Packed)) {
                throw cause;
            }
            return Pawn.standingIn(cause);
        }
    }

    /** Other materials and clips need no new binding. */
    private static boolean isAlike(Figure bound, Figure base) {
        return bound.points().equals(base.points())
                && bound.meshes().equals(base.meshes())
                && bound.shapes().equals(base.shapes())
                && bound.skeleton().equals(base.skeleton());
    }

    private Player play(Binding binding, @Nullable String backend, List<Player> opened) {
        Player player = deformation.play(binding);
        opened.add(player);
        player.prefer(backend);
        return player;
    }
}
