// Props placed by the scene graph.
#pragma include "mesh.glsl"

void main() {
    position = (p3d_ModelMatrix * p3d_Vertex).xyz;
    normal = normalize(mat3(p3d_ModelMatrix) * NORMAL);
    albedo = to_linear(p3d_Color.rgb);
    EMIT_PICTURE(p3d_MultiTexCoord0, 0.);
    emit_prop();
}
