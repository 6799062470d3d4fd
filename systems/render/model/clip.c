#include "projector.h"

#include <stoa/vector_math.h>

// Always from the inner end, so that two triangles that share an edge cut it at the same place.
static const vertex *cut_edge(projector *project, const vertex *in, const vertex *out, int side) {
    vertex *made = stoa_arena_take(project->arena, 1, sizeof *made);
    project->failed |= !made;
    if (!made) return in;
    float inner = inside_by(project, in, side),
          share = inner / (inner - inside_by(project, out, side));
    *made = (vertex){in->on_screen + (out->on_screen - in->on_screen) * share,
                     stoa_lerp(in->x, out->x, share), stoa_lerp(in->y, out->y, share),
                     stoa_lerp(in->depth, out->depth, share), .outside = 0};
    if (project->part->has_colors) made->opacity = stoa_lerp(in->opacity, out->opacity, share);
    divide_by_depth(project, made);
    for (int i = NEAR_U; i <= NEAR_V; i++)
        made->on_screen[i] = made->on_screen[INV_DEPTH] *
                             stoa_lerp(in->on_screen[i] / in->on_screen[INV_DEPTH],
                                       out->on_screen[i] / out->on_screen[INV_DEPTH], share);
    return made;
}

// One corner inside leaves a triangle; two leave a quadrilateral, which is split in two.
void stoa__clip_triangle(projector *project, const vertex *const corners[3], int side, cut how) {
    uint32_t outside = corners[0]->outside | corners[1]->outside | corners[2]->outside;
    while (side < FRUSTUM_SIDES && !(outside >> side & 1)) side++;
    if (side == FRUSTUM_SIDES) {
        add_triangle(project, corners, how);
        return;
    }
    bool out[3];
    for (int i = 0; i < 3; i++) out[i] = corners[i]->outside >> side & 1;
    if (out[0] && out[1] && out[2]) return;
    int odd = out[0] == out[1] ? 2 : out[0] == out[2];
    const vertex *lone = corners[odd], *next = corners[(odd + 1) % 3],
                 *last = corners[(odd + 2) % 3];
    if (!out[odd]) {
        const vertex *kept[3] = {lone, cut_edge(project, lone, next, side),
                                 cut_edge(project, lone, last, side)};
        stoa__clip_triangle(project, kept, side + 1, how == CUT_WHOLE ? CUT_TO_ONE : how);
        return;
    }
    const vertex *from_next = cut_edge(project, next, lone, side);
    const vertex *from_last = cut_edge(project, last, lone, side);
    stoa__clip_triangle(project, (const vertex *[3]){from_next, next, last}, side + 1,
                        CUT_FIRST_OF_TWO);
    stoa__clip_triangle(project, (const vertex *[3]){from_next, last, from_last}, side + 1,
                        CUT_SECOND_OF_TWO);
}
