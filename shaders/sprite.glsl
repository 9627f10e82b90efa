// What every sprite's vertex shader hands to sprite.frag.
in vec4 p3d_Vertex;
out vec2 corner;
flat out vec4 tint;
flat out int shape;

// Shapes, as in floe/render/particles.py, and two that only shaders use.
const int PUFF = 0, DOT = 1, SPARKLE = 2, RIPPLE = 3, PRINT = 4, LEAF = 5, HALO = 6;

void face_camera(vec3 centre, vec2 offset) {
    gl_Position = p3d_ViewProjectionMatrix * vec4(centre + vec3(offset, 0) * mat3(p3d_ViewMatrix), 1);
}

void lie_flat(vec3 centre, vec2 offset) {
    gl_Position = p3d_ViewProjectionMatrix * vec4(centre + vec3(offset, 0), 1);
}
