// What a fan's vertex and fragment shaders share. The lists are in floe/kit/fans.py.
const int BODY = 0, LEG = 1, ARM = 2, BOWL = 3, HEAD = 4, CREST = 5;
const int SLICK = 0, SHAVED = 1, QUIFF = 2, TRILBY = 3, CAP = 4, MOHAWK = 5, BUN = 6;
const vec3 HEAD_AT = vec3(0, 0, 1.05), HEAD_SHAPE = vec3(.32, .3, .29);

struct Look {
    vec3 skin, hair, top, trousers, trim;
    int part, hairdo;
    // Each is 0 or 1, or a share for the last three.
    float suited, shades, side, blinking, shout, gloom, pop;
};
