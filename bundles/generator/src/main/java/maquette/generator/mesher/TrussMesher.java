package maquette.generator.mesher;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import maquette.api.generator.Distance;
import maquette.api.generator.Mesher;
import maquette.generator.cage.Truss;
import maquette.mesh.Bounds;
import maquette.mesh.Figure;
import maquette.mesh.Influences;
import maquette.mesh.Mesh;
import maquette.mesh.Normals;
import maquette.mesh.Points;
import maquette.mesh.Skeleton;
import maquette.mesh.Vertices;
import org.osgi.service.component.annotations.Component;

/**
 * Persson and Strang's truss, on a surface. Where the paper triangulates its points afresh, this flips edges towards the
 * Delaunay triangulation, so that the surface stays closed; splits and collapses keep the points as dense as was asked.
 */
@Component
public final class TrussMesher implements Mesher {
    private static final float SHORTEST = 0.72f * Zone.EDGE;
    private static final float LONGEST = 1.45f * Zone.EDGE;

    /** How much longer the bars would be than there is room for: the paper's Fscale. */
    private static final float PRESSURE = 1.2f;

    private static final int ROUNDS = 8;
    private static final int STEPS_PER_ROUND = 2;

    @Override
    public Figure mesh(Distance solid, Bounds bounds, float edgeLength) {
        var zone = new Zone(solid, bounds, edgeLength);
        Web web = Lattice.march(zone);
        // The shortest edges go first, or slivers would stand in the way of their neighbours' collapse.
        web.collapseShorterThan(SHORTEST / 3, LONGEST);
        web.collapseShorterThan(SHORTEST * 2 / 3, LONGEST);
        for (int round = 0; round < ROUNDS; round++) {
            web.splitLongerThan(LONGEST);
            web.collapseShorterThan(SHORTEST, LONGEST);
            web.flipTowardsDelaunay();
            web = web.compact();
            relax(web, zone, round < ROUNDS - 2 ? Truss.Bars.STRUTS : Truss.Bars.TAUT);
            web.flipTowardsDelaunay();
        }
        return figure(zone.placed(web.positions()), web.triangles(), Normals.smooth(web.positions(), web.triangles()));
    }

    /** Struts spread the points evenly. Taut bars then centre each among its neighbours, which opens the worst angles. */
    private static void relax(Web web, Zone zone, Truss.Bars kind) {
        var truss = new Truss(web.positions(), web.bars());
        float[] lengths = truss.restLengths();
        double squares = 0;
        for (float length : lengths) {
            squares += length * length;
        }
        Arrays.fill(lengths, PRESSURE * (float) Math.sqrt(squares / lengths.length));
        for (int step = 0; step < STEPS_PER_ROUND; step++) {
            truss.settle(kind);
        }
        truss.project(zone);
    }

    private static Figure figure(float[] positions, int[] triangles, float[] normals) {
        int count = positions.length / 3;
        var vertices = new Vertices(IntStream.range(0, count).toArray(), normals);
        return new Figure(
                Skeleton.still("solid"),
                new Points(positions, Influences.rigid(count, 0)),
                List.of(new Mesh("solid", 0, false, Mesh.NO_MATERIAL, vertices, triangles, null)),
                List.of(),
                List.of(),
                List.of(),
                "");
    }
}
