// One flat colour, for the model viewer's wireframe, normals and back faces.
uniform vec4 ink;
uniform float depth_shift;  // towards the eye, so that a line wins over the face that it lies on
out vec4 color;

void main() {
    color = vec4(ink.rgb, 1) * ink.a;
    gl_FragDepth = gl_FragCoord.z - depth_shift;
}
