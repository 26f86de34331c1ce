package maquette.api.content;

import maquette.api.Failure;

/** Content whose pack is absent or broken, or lacks the item. Whoever refers to it keeps the reference. */
public final class MissingContent extends Failure {
    private static final long serialVersionUID = 1;

    private final String pack;
    private final String item;

    public MissingContent(Content.Packed content, String cause) {
        super(content + " is missing: " + cause);
        pack = content.pack();
        item = content.item();
    }

    public Content.Packed content() {
        return new Content.Packed(pack, item);
    }
}
