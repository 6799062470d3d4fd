// Passes the transforms down the nodes, and morphs and skins the vertices.
#include "storage.h"

#include <stoa/vector_math.h>

matrix *stoa__model_place_nodes(const stoa__mix *mix, stoa_arena *arena) {
    const stoa__stored_model *stored = mix->stored;
    matrix *placed = stoa_arena_take(arena, stored->node_count, sizeof *placed);
    if (!placed) return NULL;
    placed[0] = stored->nodes[0].local;
    for (uint32_t i = 1; i < stored->node_count; i++) {
        matrix local = stoa__sample_node(mix, i);
        placed[i] = product(&placed[stored->nodes[i].parent], &local);
    }
    return placed;
}

// Returns NULL if there is no memory.
static const stoa__surface_point *morph_points(const stoa__mix *mix, stoa_arena *arena) {
    const stoa__stored_model *stored = mix->stored;
    if (!stored->morph_count) return stored->points;
    stoa__surface_point *points =
        stoa_arena_copy(arena, stored->points, stored->model.vertex_count, sizeof *points);
    for (uint32_t m = 0; points && m < stored->morph_count; m++) {
        const stoa__morph *morph = &stored->morphs[m];
        for (uint32_t target = 0; target < morph->target_count; target++) {
            float weight = stoa__sample_weight(mix, morph, target);
            const stoa__surface_point *by = morph->offsets + (size_t)target * morph->vertex_count;
            for (uint32_t i = 0; weight != 0 && i < morph->vertex_count; i++) {
                points[morph->first_vertex + i].position += by[i].position * weight;
                points[morph->first_vertex + i].normal += by[i].normal * weight;
            }
        }
    }
    return points;
}

// Normals go by the inverse transpose, which keeps them square to a stretched surface.
typedef struct joint_move {
    matrix points, normals;
} joint_move;

static stoa__surface_point carry(const stoa__surface_point *point, const stoa__influences *by,
                                 const joint_move *moves) {
    stoa__surface_point sum = {0};
    for (int i = 0; i < STOA_MODEL_INFLUENCES && by->weights[i] != 0; i++) {
        const joint_move *move = &moves[by->joints[i]];
        sum.position += times_point(&move->points, point->position) * by->weights[i];
        sum.normal += times_direction(&move->normals, point->normal) * by->weights[i];
    }
    return sum;
}

static stoa_model_pose boxed(const stoa_vec3 *positions, const stoa_vec3 *normals, uint32_t count) {
    stoa_vec3 low = positions[0], high = low;
    for (const stoa_vec3 *at = positions; at < positions + count; at++) {
        low = (stoa_vec3){stoa_min(low.x, at->x), stoa_min(low.y, at->y), stoa_min(low.z, at->z)};
        high =
            (stoa_vec3){stoa_max(high.x, at->x), stoa_max(high.y, at->y), stoa_max(high.z, at->z)};
    }
    return (stoa_model_pose){.positions = positions, .normals = normals, .low = low, .high = high};
}

bool stoa__model_pose(const stoa__mix *mix, stoa_arena *arena, stoa_model_pose *pose,
                      stoa_error *err) {
    const stoa__stored_model *stored = mix->stored;
    uint32_t count = stored->model.vertex_count;
    const matrix *placed = stoa__model_place_nodes(mix, arena);
    const stoa__surface_point *points = morph_points(mix, arena);
    joint_move *moves = stoa_arena_take(arena, stored->joint_count, sizeof *moves);
    stoa_vec3 *positions = stoa_arena_take(arena, count, sizeof *positions);
    stoa_vec3 *normals = stoa_arena_take(arena, count, sizeof *normals);
    if (!placed || !points || !moves || !positions || !normals) return stoa_fail_memory(err);
    for (uint32_t i = 0; i < stored->joint_count; i++) {
        moves[i].points = product(&placed[stored->joints[i].node], &stored->joints[i].into_node);
        moves[i].normals = stoa__inverse_transpose(&moves[i].points);
    }
    for (uint32_t i = 0; i < count; i++) {
        stoa__surface_point at = carry(&points[i], &stored->influences[i], moves);
        if (!isfinite(at.position[0] + at.position[1] + at.position[2]))
            return stoa_fail(err, STOA_ERR_BAD_DATA, "vertex %u is not at a finite place", i);
        positions[i] = vec3_of(at.position);
        // A part that is scaled to nothing has no normal of its own.
        normals[i] = vec3_of(unit(at.normal, (vec4){0, 0, 1, 0}));
    }
    *pose = boxed(positions, normals, count);
    return true;
}

bool stoa_model_blend(const stoa_model *model, const stoa_model_layer *layers, uint32_t count,
                      stoa_arena *arena, stoa_model_pose *pose, stoa_error *err) {
    *pose = model->rest; // Which also stands in for a moment whose keys are broken.
    bool moves = false;
    for (uint32_t i = 0; i < count; i++) moves |= layers[i].clip < model->clip_count;
    stoa__mix mix = {(const stoa__stored_model *)model, layers, count};
    stoa_error failure;
    return !moves || stoa__model_pose(&mix, arena, pose, &failure) ||
           failure.code != STOA_ERR_MEMORY || stoa_fail_memory(err);
}

bool stoa_model_animate(const stoa_model *model, uint32_t clip, double seconds, stoa_arena *arena,
                        stoa_model_pose *pose, stoa_error *err) {
    stoa_model_layer layer = {.clip = clip, .seconds = seconds, .weight = 1};
    return stoa_model_blend(model, &layer, 1, arena, pose, err);
}

bool stoa_model_transform_pose(const stoa_model *model, const stoa_model_transform *by,
                               stoa_arena *arena, stoa_model_pose *pose, stoa_error *err) {
    stoa_vec3 *positions = stoa_arena_take(arena, model->vertex_count, sizeof *positions);
    stoa_vec3 *normals = stoa_arena_take(arena, model->vertex_count, sizeof *normals);
    if (!positions || !normals) return stoa_fail_memory(err);
    for (uint32_t i = 0; i < model->vertex_count; i++) {
        positions[i] = stoa_model_transform_point(by, pose->positions[i]);
        normals[i] = stoa_model_transform_direction(by, pose->normals[i]);
    }
    *pose = boxed(positions, normals, model->vertex_count);
    return true;
}
