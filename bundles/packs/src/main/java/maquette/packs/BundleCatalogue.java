package maquette.packs;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import maquette.api.Failure;
import maquette.api.content.Blob;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.content.MissingContent;
import maquette.api.content.Pack;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.SynchronousBundleListener;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** The catalogue of the framework's pack bundles. The user's packs join them when a pack is first needed. */
@Component
public final class BundleCatalogue implements Catalogue {
    private static final int COMES_OR_GOES = BundleEvent.INSTALLED | BundleEvent.UPDATED | BundleEvent.UNINSTALLED;

    private final BundleContext context;
    private final Supplier<Shelf> shelf;
    private final AtomicLong revision = new AtomicLong();
    private final SynchronousBundleListener listener = this::notice;

    private @Nullable UserPacks users;
    private @Nullable Index index;

    /**
     * @param packs by their symbolic names
     * @param problems by the names of the files that the packs have on the shelf
     */
    private record Index(long revision, Map<String, PackBundle> packs, Map<String, String> problems) {}

    @Activate
    public BundleCatalogue(BundleContext context) {
        this(context, Shelf::ofUser);
    }

    BundleCatalogue(BundleContext context, Supplier<Shelf> shelf) {
        this.context = context;
        this.shelf = shelf;
        context.addBundleListener(listener);
    }

    @Deactivate
    void close() {
        context.removeBundleListener(listener);
    }

    @Override
    public List<Pack> packs() {
        return index().packs().values().stream()
                .map(PackBundle::pack)
                .sorted(Comparator.comparing(Pack::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    @Override
    public List<String> problems() {
        return List.copyOf(index().problems().values());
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
        return revision.get();
    }

    private PackBundle holder(Content.Packed content) {
        Index current = index();
        var name = new PackName(content.pack());
        PackBundle holder = current.packs().get(name.symbolic());
        if (holder == null) {
            String problem = current.problems().get(name.fileName());
            throw new MissingContent(
                    content,
                    "the pack '" + name + "' " + (problem == null ? "is not installed" : "is broken: " + problem));
        }
        return holder;
    }

    private synchronized Index index() {
        if (users == null) {
            users = new UserPacks(context, shelf.get());
            users.load();
        }
        if (index == null || index.revision() != revision.get()) {
            index = survey(users);
        }
        return index;
    }

    private Index survey(UserPacks users) {
        var found = new Index(revision.get(), new HashMap<>(), new LinkedHashMap<>(users.problems()));
        for (Bundle bundle : context.getBundles()) {
            if (isPack(bundle)) {
                try {
                    PackBundle pack = users.loaded().get(bundle);
                    found.packs().put(bundle.getSymbolicName(), pack != null ? pack : PackBundle.shipped(bundle));
                } catch (Failure e) {
                    found.problems().put(bundle.getSymbolicName() + ".jar", String.valueOf(e.getMessage()));
                }
            }
        }
        return found;
    }

    /** Loading the shelf, which happens under this object's lock, is no change: no caller has seen the time before. */
    private void notice(BundleEvent event) {
        if ((event.getType() & COMES_OR_GOES) != 0 && isPack(event.getBundle()) && !Thread.holdsLock(this)) {
            revision.incrementAndGet();
        }
    }

    private static boolean isPack(Bundle bundle) {
        return bundle.getHeaders("").get(Headers.PACK) != null;
    }
}
