// A quad that fills the picture, behind everything.
in vec4 p3d_Vertex;
out vec2 corner;

void main() {
    corner = p3d_Vertex.xz;
    gl_Position = vec4(corner, .999, 1);
}
