package maquette.api.content;

import java.util.List;

/**
 * An installed pack.
 *
 * @param version three numbers, as in {@code 1.2.0}
 * @param shipped whether it came with the product, and so cannot be removed
 * @param items the files and folders directly in its kinds' folders, sorted by path
 */
public record Pack(
        String name,
        String version,
        String author,
        String licence,
        String description,
        boolean shipped,
        List<Content.Packed> items) {

    public Pack {
        items = List.copyOf(items);
    }
}
