// A glTF file of one triangle, with holes that each test fills in its own way.
#pragma once

#include "scratch.h"

#include <criterion/criterion.h>
#include <stoa/model.h>

#include <math.h>
#include <string.h>

#define ASSIMP_SAMPLES "/usr/share/assimp/models/"

// The corners, in the file's axes, are (0, 0, 0), (1, 0, 0) and (0, 2, 0). The first two hang on
// joint 0; the last hangs a quarter on it, and the rest on joint 1. Accessor 7 binds those
// at the origin and at (0, 1, 0).
typedef struct triangle_file {
    const char *nodes;    // Node 0 is the scene's. NULL means one that shows mesh 0.
    const char *material; // What is between its braces.
    const char *more;     // Further members of the document, each after a comma.
    int repeats;          // Of the triangle in its mesh; 0 means 1.
} triangle_file;

// Accessors for clips of two seconds. 5 turns a quarter about z, to the negative of the usual
// quaternion, and 6 moves from the origin to 8 along x.
#define CLIP(name, node, path, accessor)                                                           \
    "{'name':'" name "','samplers':[{'input':4,'output':" #accessor "}],"                          \
    "'channels':[{'sampler':0,'target':{'node':" #node ",'path':'" path "'}}]}"

// Writes triangle.gltf, with " for each ', and triangle.bin. Returns the former's path.
const char *write_triangle(test_scratch *scratch, triangle_file file);

// Fails the test with the loader's message.
stoa_model *load_model(const char *path, float height);

static inline bool near(stoa_vec3 a, stoa_vec3 b) {
    return fabsf(a.x - b.x) + fabsf(a.y - b.y) + fabsf(a.z - b.z) < 1e-3f;
}

#define EXPECT_AT(point, ...)                                                                      \
    cr_expect(near(point, (stoa_vec3){__VA_ARGS__}), "%s is (%g, %g, %g)", #point, (point).x,      \
              (point).y, (point).z)
