// Fills whatever nothing else has, from the far side of the view.
uniform mat4 p3d_ViewProjectionMatrixInverse;
in vec4 p3d_Vertex;
out vec3 sight;

void main() {
    vec4 far = p3d_ViewProjectionMatrixInverse * vec4(p3d_Vertex.xz, 1, 1);
    sight = far.xyz / far.w - EYE;
    gl_Position = vec4(p3d_Vertex.xz, .99999, 1);
}
