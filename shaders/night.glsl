// What the night sky and the sea under it share.
#define NIGHT mood[2].z

const vec3 TO_MOON = normalize(vec3(-.065, 1, .15)), MOONLIGHT = vec3(1, .93, .72);
