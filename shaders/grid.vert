// A level square.
in vec4 p3d_Vertex;
out vec2 place, corner;

void main() {
    corner = p3d_Vertex.xz;
    vec4 position = p3d_ModelMatrix * vec4(corner, 0, 1);
    place = position.xy;
    gl_Position = p3d_ViewProjectionMatrix * position;
}
