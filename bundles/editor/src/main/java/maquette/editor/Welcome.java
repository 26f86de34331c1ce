package maquette.editor;

import imgui.ImDrawList;
import imgui.ImGui;
import java.util.stream.Collectors;

/** What the window shows while no figure is open. */
record Welcome(Workspace workspace, FilePicker picker) {
    /** The limbs of an artist's mannequin in mid-stride, in ems from its hips: from x and y, to x and y, and radius. */
    private static final float[][] MANNEQUIN = {
        {0.18f, -3.25f, 0.2f, -3.4f, 0.52f},
        {0.08f, -1.85f, 0, -0.45f, 0.6f},
        {-0.95f, -2.05f, -1.55f, -1.25f, 0.24f},
        {-1.68f, -0.72f, -1.5f, 0.15f, 0.2f},
        {1.1f, -2.05f, 1.85f, -2.4f, 0.24f},
        {2.15f, -2.85f, 2.25f, -3.7f, 0.2f},
        {-0.38f, 0.58f, -0.58f, 1.55f, 0.3f},
        {-0.7f, 2.22f, -0.95f, 3.3f, 0.24f},
        {0.42f, 0.58f, 0.72f, 1.55f, 0.3f},
        {0.8f, 2.22f, 0.75f, 3.3f, 0.24f},
    };

    void draw(Box area) {
        float hips = area.middle() - Theme.em(5.5f);
        drawMannequin(area.centre(), hips);
        ImGui.setCursorScreenPos(area.left(), hips + Theme.em(5));
        workspace.loadingFile().ifPresentOrElse(file -> invite("Opening…", String.valueOf(file.getFileName())), () -> {
            String formats = workspace.extensions().stream()
                    .map(extension -> "." + extension)
                    .collect(Collectors.joining("  "));
            invite("Drop a figure here", formats);
            ImGui.dummy(0, Theme.em(0.6f));
            Widgets.centre(Theme.em(9));
            Font.HEADING.use(() -> {
                if (Widgets.mainButton("Open a file…", Theme.em(9), Theme.em(2.1f))) {
                    picker.show();
                }
            });
        });
    }

    private static void invite(String title, String detail) {
        Font.TITLE.use(() -> {
            Widgets.centre(Widgets.width(title));
            Widgets.text(Theme.TEXT, title);
        });
        Widgets.centre(Widgets.width(detail));
        Widgets.text(Theme.MUTED, detail);
    }

    private static void drawMannequin(float x, float y) {
        ImDrawList paint = ImGui.getWindowDrawList();
        float em = Theme.em(1);
        for (float[] limb : MANNEQUIN) {
            float radius = em * limb[4];
            float across = (float) (Math.atan2(limb[3] - limb[1], limb[2] - limb[0]) + Math.PI / 2);
            paint.pathArcTo(x + em * limb[0], y + em * limb[1], radius, across, across + (float) Math.PI, 16);
            paint.pathArcTo(x + em * limb[2], y + em * limb[3], radius, across - (float) Math.PI, across, 16);
            paint.pathFillConvex(Theme.ACCENT);
        }
    }
}
