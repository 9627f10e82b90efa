// A square at height zero.
in vec4 p3d_Vertex;
out vec2 place, corner;

void main() {
    corner = p3d_Vertex.xz;
    place = (p3d_ModelMatrix * vec4(corner, 0, 1)).xy;
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 0, 1);
}
