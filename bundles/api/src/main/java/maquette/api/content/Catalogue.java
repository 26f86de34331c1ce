package maquette.api.content;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The content of the installed packs. Any thread may call it. Holding the service costs nothing, nor does reading
 * embedded content: packs are loaded by the first call that needs them.
 *
 * <p>A kind is a folder at the top of a pack, and each file or folder directly in it is an item. Any bundle may define
 * more kinds than those named here.
 */
@ProviderType
public interface Catalogue {
    /** Figures: whole bodies and their parts. */
    String PARTS = "parts";

    /** Clothes, each modelled on an unshaped body. */
    String GARMENTS = "garments";

    /** Sets of morph maps, a folder each. */
    String MAPS = "maps";

    /** Images for masks. */
    String MASKS = "masks";

    /** Poses and animations. */
    String CLIPS = "clips";

    /** Colour schemes. */
    String SCHEMES = "schemes";

    /** Finished characters. */
    String CHARACTERS = "characters";

    /** The packs that loaded, sorted by name. */
    List<Pack> packs();

    /** The items of one kind in all packs, sorted by pack and path. */
    default List<Content.Packed> items(String kind) {
        return packs().stream()
                .flatMap(pack -> pack.items().stream())
                .filter(item -> item.kind().equals(kind))
                .toList();
    }

    /**
     * The files in a folder, at any depth and sorted by path.
     *
     * @throws MissingContent if there are none
     */
    List<Content.Packed> files(Content.Packed folder);

    /**
     * Reads one file. Nothing is cached: callers keep what they decode.
     *
     * @throws MissingContent if its pack or the file is absent
     * @throws maquette.api.Failure if the file is damaged
     */
    Blob read(Content content);

    /** A number that changes whenever a pack comes, goes or is replaced. It is cheap, and belongs in a cache's key. */
    long revision();
}
