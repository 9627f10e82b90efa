// On High the grid is jittered and rolls; on Low it lies flat.
in vec4 p3d_Vertex;
out vec3 position;
flat out float tone;

void main() {
    position = p3d_Vertex.xyz;
    vec3 random = hash(position * 37.);
    tone = random.z;
    if (HIGH) {
        position.xy += (random.xy - .5) * .6;
        position.z += .07 * sin(dot(position.xy, vec2(.7, .9)) + TIME * 1.1) + .05 * sin(TIME * 1.4 + random.z * TAU);
    }
    gl_Position = p3d_ViewProjectionMatrix * vec4(position, 1);
}
