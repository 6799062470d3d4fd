// Samples a clip, passes the transforms down the nodes, and skins the vertices.
#include "storage.h"

#include <cglm/affine.h>
#include <cglm/mat3.h>
#include <cglm/quat.h>

#include <string.h>

// Fetches the keys on either side of a time, and returns how far it is from one to the other.
static float straddle(const stoa__track *track, float seconds, vec4 before, vec4 after) {
    uint32_t low = 0, high = track->count - 1;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        *(track->keys[middle].seconds <= seconds ? &low : &high) = middle;
    }
    const stoa__key *from = &track->keys[low], *to = &track->keys[high];
    memcpy(before, from->value, sizeof(vec4));
    memcpy(after, to->value, sizeof(vec4));
    if (seconds >= to->seconds) return 1;
    return seconds > from->seconds ? (seconds - from->seconds) / (to->seconds - from->seconds) : 0;
}

static void sample(const stoa__channel *channel, float seconds, mat4 local) {
    vec4 before, after, value;
    float part = straddle(&channel->rotation, seconds, before, after);
    // A quaternion and its negative are one rotation: take the short way.
    if (glm_vec4_dot(before, after) < 0) glm_vec4_negate(after);
    glm_quat_slerp(before, after, part, value);
    glm_quat_normalize(value);
    glm_quat_mat4(value, local);

    part = straddle(&channel->scale, seconds, before, after);
    glm_vec3_lerp(before, after, part, value);
    glm_scale(local, value);

    part = straddle(&channel->position, seconds, before, after);
    glm_vec3_lerp(before, after, part, local[3]);
}

mat4 *stoa__model_place_nodes(const stoa__stored_model *stored, const stoa__motion *motion,
                              float seconds, stoa_arena *arena) {
    mat4 *placed = stoa_arena_take(arena, stored->node_count, sizeof *placed);
    if (!placed) return NULL;
    for (uint32_t i = 0; i < stored->node_count; i++)
        glm_mat4_copy(stored->nodes[i].local, placed[i]);
    for (uint32_t i = 0; motion && i < motion->channel_count; i++)
        sample(&motion->channels[i], seconds, placed[motion->channels[i].node]);
    for (uint32_t i = 1; i < stored->node_count; i++)
        glm_mat4_mul(placed[stored->nodes[i].parent], placed[i], placed[i]);
    return placed;
}

typedef struct joint_move {
    mat4 points, normals;
} joint_move;

// Normals go by the inverse transpose, which keeps them square to a stretched surface.
static void move_joint(stoa__joint *joint, mat4 *placed, joint_move *move) {
    glm_mat4_mul(placed[joint->node], joint->into_node, move->points);
    mat3 linear;
    glm_mat4_pick3t(move->points, linear);
    glm_mat3_inv(linear, linear);
    glm_mat4_zero(move->normals);
    glm_mat4_ins3(linear, move->normals);
}

static void carry(stoa__bound_vertex *vertex, joint_move *moves, vec4 position, vec4 normal) {
    vec4 own_position, own_normal, moved;
    glm_vec4(vertex->position, 1, own_position);
    glm_vec4(vertex->normal, 0, own_normal);
    glm_vec4_zero(position);
    glm_vec4_zero(normal);
    for (int i = 0; i < STOA_MODEL_INFLUENCES && vertex->weights[i] != 0; i++) {
        joint_move *move = &moves[vertex->joints[i]];
        glm_mat4_mulv(move->points, own_position, moved);
        glm_vec4_muladds(moved, vertex->weights[i], position);
        glm_mat4_mulv(move->normals, own_normal, moved);
        glm_vec4_muladds(moved, vertex->weights[i], normal);
    }
}

// A part that is scaled to nothing has no normal of its own.
static stoa_vec3 unit(vec4 normal) {
    float length = glm_vec3_norm(normal);
    if (!isnormal(length)) return (stoa_vec3){0, 0, 1};
    float scale = 1 / length;
    return (stoa_vec3){normal[0] * scale, normal[1] * scale, normal[2] * scale};
}

bool stoa__model_skin(const stoa__stored_model *stored, mat4 *placed, stoa_arena *arena,
                      stoa_model_pose *pose, stoa_error *err) {
    uint32_t count = stored->model.vertex_count;
    joint_move *moves = stoa_arena_take(arena, stored->joint_count, sizeof *moves);
    stoa_vec3 *positions = stoa_arena_take(arena, count, sizeof *positions);
    stoa_vec3 *normals = stoa_arena_take(arena, count, sizeof *normals);
    if (!moves || !positions || !normals) return stoa_fail_memory(err);
    for (uint32_t i = 0; i < stored->joint_count; i++)
        move_joint(&stored->joints[i], placed, &moves[i]);

    vec4 low, high, position, normal;
    glm_vec4_broadcast(INFINITY, low);
    glm_vec4_broadcast(-INFINITY, high);
    for (uint32_t i = 0; i < count; i++) {
        carry(&stored->vertices[i], moves, position, normal);
        if (!isfinite(position[0] + position[1] + position[2]))
            return stoa_fail(err, STOA_ERR_BAD_DATA, "vertex %u is not at a finite place", i);
        glm_vec4_minv(low, position, low);
        glm_vec4_maxv(high, position, high);
        positions[i] = (stoa_vec3){position[0], position[1], position[2]};
        normals[i] = unit(normal);
    }
    *pose = (stoa_model_pose){
        positions, normals, {low[0], low[1], low[2]}, {high[0], high[1], high[2]}};
    return true;
}

bool stoa_model_animate(const stoa_model *model, uint32_t clip, double seconds, stoa_arena *arena,
                        stoa_model_pose *pose, stoa_error *err) {
    *pose = model->rest; // Which also stands in for a moment whose keys are broken.
    if (clip >= model->clip_count) return true;
    const stoa__stored_model *stored = (const stoa__stored_model *)model;
    double length = model->clips[clip].seconds;
    double within = length > 0 && isfinite(seconds) ? fmod(seconds, length) : 0;
    mat4 *placed = stoa__model_place_nodes(stored, &stored->motions[clip],
                                           (float)(within < 0 ? within + length : within), arena);
    stoa_error failure;
    return (placed && (stoa__model_skin(stored, placed, arena, pose, &failure) ||
                       failure.code != STOA_ERR_MEMORY)) ||
           stoa_fail_memory(err);
}
