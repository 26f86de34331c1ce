package maquette.packs;

import java.util.List;
import java.util.Locale;
import maquette.api.content.Blob;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.content.MissingContent;
import maquette.api.content.Pack;
import maquette.api.content.PackStatus;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The content of the packs that are in use. */
@Component
public final class PackCatalogue implements Catalogue {
    private final Stock stock;

    @Activate
    public PackCatalogue(@Reference Stock stock) {
        this.stock = stock;
    }

    @Override
    public List<Pack> packs() {
        return stock.inventory().all().stream()
                .filter(status -> status.state() == PackStatus.State.ACTIVE)
                .map(PackStatus::pack)
                .toList();
    }

    @Override
    public List<Content.Packed> files(Content.Packed folder) {
        return holder(folder).files(folder);
    }

    @Override
    public Blob read(Content content) {
        return switch (content) {
            case Content.Embedded embedded -> embedded.blob();
            case Content.Packed packed -> holder(packed).read(packed);
        };
    }

    @Override
    public long revision() {
        return stock.revision();
    }

    private OpenPack holder(Content.Packed content) {
        Inventory inventory = stock.inventory();
        var name = new PackName(content.pack());
        OpenPack holder = inventory.used().get(name.symbolic());
        if (holder == null) {
            String why = inventory.named(name).stream()
                    .map(PackCatalogue::absence)
                    .findFirst()
                    .orElse("is not installed");
            throw new MissingContent(content, "the pack '" + name + "' " + why);
        }
        return holder;
    }

    private static String absence(PackStatus status) {
        return "is " + status.state().name().toLowerCase(Locale.ROOT)
                + (status.isProblem() ? ": " + status.cause() : "");
    }
}
