// Where the figure is in this frame. measure.comp finds it on the GPU, so that drawing reads nothing back.
struct Stage {
    vec4 whole; // a sphere round the figure
    vec4 focus; // the sphere that shadow maps cover: the figure, or the part of it in a close-up
    float floorHeight;
};
