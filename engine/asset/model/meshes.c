// Makes a mesh of each instance of a primitive. Corners that are alike become one vertex, which is
// bound to joints.
#include "import.h"

#include <stoa/vector_math.h>

#include <xxhash.h>

#include <stddef.h>

#define WHITE ((vec4){1, 1, 1, 1})

// It has no padding, as it is compared by its bytes.
typedef struct vertex {
    stoa__surface_point point;
    stoa__influences influences;
    stoa_vec2 uv;
    vec4 tint;
    uint32_t source; // Keeps apart those that morph targets may part.
    uint32_t corner; // The first that has it. It is not compared.
} vertex;

typedef struct mesh_builder {
    stoa__import *import;
    const matrix *at_rest;
    stoa_model_triangle *triangles;
    stoa_model_mesh *meshes;
    STOA_ARRAY(vertex) vertices;
    STOA_ARRAY(uint32_t) slots; // A hash table of the latest mesh's vertices, each plus 1.
    size_t morphed;
} mesh_builder;

// What the row lacks is taken from `otherwise`.
static vec4 row_of(stoa__rows rows, size_t index, vec4 otherwise) {
    for (uint32_t i = 0; rows.numbers && i < rows.width && i < 4; i++)
        otherwise[i] = rows.numbers[index * rows.width + i];
    return otherwise;
}

static vec4 vector_of(stoa__rows rows, size_t index) {
    return vec4_of(vec3_of(row_of(rows, index, (vec4){0})));
}

// Of the triangle that has a corner, with its positions moved by some offsets.
static vec4 flat_normal(const stoa__primitive *from, uint32_t corner, stoa__rows offsets) {
    const uint32_t *indices = from->corners + (corner - corner % 3);
    vec4 at[3];
    for (int i = 0; i < 3; i++)
        at[i] = vector_of(from->positions, indices[i]) + vector_of(offsets, indices[i]);
    vec4 none = {0};
    // Adding 0 makes -0 the same bytes as 0.
    return unit(cross(unit(at[1] - at[0], none), unit(at[2] - at[0], none)), none) + 0;
}

// A vertex that no bone moves goes with the mesh's own node.
static stoa__influences bind(stoa__import *import, const stoa__instance *instance, uint32_t index,
                             uint32_t own_joint) {
    const stoa__influences *given = instance->primitive->influences;
    stoa__influences bound = {0};
    float sum = 0;
    for (int i = 0; given && i < STOA_MODEL_INFLUENCES; i++) {
        if (given[index].joints[i] >= instance->skin.count) continue;
        stoa__add_influence(import, &bound, instance->skin.first + given[index].joints[i],
                            given[index].weights[i]);
        sum += given[index].weights[i];
    }
    if (!(sum > 0)) return (stoa__influences){.joints = {own_joint}, .weights = {1}};
    for (int i = 0; i < STOA_MODEL_INFLUENCES; i++) bound.weights[i] /= sum;
    return bound;
}

static vertex vertex_at(stoa__import *import, const stoa__instance *instance, uint32_t corner,
                        uint32_t own_joint) {
    const stoa__primitive *from = instance->primitive;
    uint32_t index = from->corners[corner];
    vertex made = {.point.position = vector_of(from->positions, index),
                   .point.normal = from->normals.numbers
                                       ? vector_of(from->normals, index)
                                       : flat_normal(from, corner, (stoa__rows){0}),
                   .influences = bind(import, instance, index, own_joint),
                   .tint = row_of(from->colors, index, WHITE),
                   .corner = corner};
    if (from->target_count) made.source = from->normals.numbers ? index : corner;
    const stoa__uv_map *map = &from->material->uv_map;
    vec4 given = vector_of(from->uvs, index);
    stoa_vec2 uv =
        stoa_add_scaled(stoa_add_scaled(map->origin, map->per_u, given[0]), map->per_v, given[1]);
    if (isfinite(uv.x) && isfinite(uv.y)) made.uv = uv;
    return made;
}

// Finds the vertex among those of the latest mesh, or adds it.
static bool weld(mesh_builder *builder, const vertex *wanted, uint32_t *number) {
    const size_t size = offsetof(vertex, corner);
    uint32_t *slots = builder->slots.items, count = builder->slots.count;
    uint32_t at = (uint32_t)XXH3_64bits(wanted, size) % count;
    while (slots[at] && memcmp(&builder->vertices.items[slots[at] - 1], wanted, size) != 0)
        at = (at + 1) % count;
    if (!slots[at]) {
        if (!stoa_array_add(builder->vertices, *wanted)) return false;
        slots[at] = builder->vertices.count;
    }
    *number = slots[at] - 1;
    return true;
}

// A mirrored mesh has its corners the other way round.
static bool is_mirrored(const mesh_builder *builder, const vertex *any) {
    const stoa__joint *joint = &builder->import->joints.items[any->influences.joints[0]];
    return (determinant(&builder->at_rest[joint->node]) < 0) !=
           (determinant(&joint->into_node) < 0);
}

static bool add_triangles(mesh_builder *builder, const stoa__instance *instance,
                          stoa_model_mesh *mesh) {
    stoa__import *import = builder->import;
    uint32_t own_joint = import->joints.count, corners = 3 * mesh->triangle_count;
    builder->slots.count = 0;
    if (!stoa_array_add(import->joints, (stoa__joint){IDENTITY, instance->node}) ||
        !stoa_array_extend(builder->slots, 2 * corners))
        return false;
    bool mirrored = false;
    for (uint32_t corner = 0; corner < corners; corner++) {
        vertex made = vertex_at(import, instance, corner, own_joint);
        if (!corner) mirrored = is_mirrored(builder, &made);
        stoa_model_triangle *triangle = &builder->triangles[mesh->first_triangle + corner / 3];
        uint32_t place = mirrored ? (3 - corner % 3) % 3 : corner % 3;
        if (!weld(builder, &made, &triangle->corners[place])) return false;
    }
    mesh->vertex_count = builder->vertices.count - mesh->first_vertex;
    return true;
}

// What all the vertices have in common goes into the mesh's own colour.
static bool choose_look(mesh_builder *builder, const stoa__material *material,
                        stoa_model_mesh *mesh) {
    vertex *own = builder->vertices.items + mesh->first_vertex;
    vec4 tint = own->tint;
    bool alpha_varies = false;
    for (uint32_t i = 1; i < mesh->vertex_count; i++) {
        for (int channel = 0; channel < 3; channel++)
            mesh->has_colors |= own[i].tint[channel] != tint[channel];
        alpha_varies |= own[i].tint[3] != tint[3] && material->alpha_mode != STOA__OPAQUE;
    }
    mesh->has_colors |= alpha_varies;
    for (uint32_t i = 0; mesh->has_colors && i < mesh->vertex_count; i++) {
        stoa_rgb color = stoa__tinted_color(material, own[i].tint);
        float opacity = alpha_varies ? stoa_clamp(own[i].tint[3], 0, 1) : 1;
        own[i].tint = (vec4){color.r, color.g, color.b, opacity};
    }
    return stoa__import_look(builder->import, material, alpha_varies ? WHITE : tint, alpha_varies,
                             mesh);
}

static bool add_morph(mesh_builder *builder, const stoa__instance *instance,
                      const stoa_model_mesh *mesh) {
    stoa__stored_model *stored = builder->import->stored;
    const stoa__primitive *from = instance->primitive;
    size_t count = (size_t)from->target_count * mesh->vertex_count;
    builder->morphed += count;
    if (builder->morphed > STOA_MODEL_MAX_MORPHED)
        return stoa_fail(builder->import->err, STOA_ERR_LIMIT,
                         "its morph targets have over %d vertices", STOA_MODEL_MAX_MORPHED);
    stoa__surface_point *offsets = stoa_arena_take(&stored->arena, count, sizeof *offsets);
    float *weights = stoa_arena_zeroed(&stored->arena, from->target_count, sizeof *weights);
    if (!offsets || !weights) return stoa_fail_memory(builder->import->err);
    stored->morphs[stored->morph_count++] = (stoa__morph){
        instance->node, mesh->first_vertex, mesh->vertex_count, from->target_count, weights,
        offsets};
    for (uint32_t t = 0; t < from->target_count; t++) {
        const stoa__target *target = &from->targets[t];
        if (t < instance->weights.width) weights[t] = instance->weights.numbers[t];
        for (uint32_t i = 0; i < mesh->vertex_count; i++, offsets++) {
            const vertex *own = &builder->vertices.items[mesh->first_vertex + i];
            uint32_t index = from->corners[own->corner];
            offsets->position = vector_of(target->positions, index);
            offsets->normal =
                from->normals.numbers
                    ? vector_of(target->normals, index)
                    : flat_normal(from, own->corner, target->positions) - own->point.normal;
        }
    }
    return true;
}

static bool add_mesh(mesh_builder *builder, const stoa__instance *instance) {
    stoa_model *model = &builder->import->stored->model;
    const stoa__primitive *from = instance->primitive;
    stoa_model_mesh *mesh = &builder->meshes[model->mesh_count++];
    *mesh = (stoa_model_mesh){.first_vertex = builder->vertices.count,
                              .first_triangle = model->triangle_count,
                              .triangle_count = from->triangle_count};
    model->triangle_count += mesh->triangle_count;
    if (!add_triangles(builder, instance, mesh)) return stoa_fail_memory(builder->import->err);
    return choose_look(builder, from->material, mesh) &&
           (!from->target_count || add_morph(builder, instance, mesh));
}

static bool count_triangles(const stoa__import *import, size_t *count) {
    for (uint32_t i = 0; i < import->instances.count; i++)
        *count += import->instances.items[i].primitive->triangle_count;
    if (!*count) return stoa_fail(import->err, STOA_ERR_BAD_DATA, "it has no triangles");
    return *count <= STOA_MODEL_MAX_TRIANGLES ||
           stoa_fail(import->err, STOA_ERR_LIMIT, "it has %zu triangles; the most is %d", *count,
                     STOA_MODEL_MAX_TRIANGLES);
}

static bool make_room(mesh_builder *builder, size_t triangles) {
    stoa__import *import = builder->import;
    stoa__stored_model *stored = import->stored;
    stored->model.meshes = builder->meshes =
        stoa_arena_take(&stored->arena, import->instances.count, sizeof *builder->meshes);
    stored->model.triangles = builder->triangles =
        stoa_arena_take(&stored->arena, triangles, sizeof *builder->triangles);
    stored->morphs =
        stoa_arena_take(&stored->arena, import->instances.count, sizeof *stored->morphs);
    builder->at_rest = stoa__model_place_nodes(&(stoa__mix){.stored = stored}, &import->scratch);
    return builder->meshes && builder->triangles && stored->morphs && builder->at_rest;
}

static bool keep_colors(const mesh_builder *builder) {
    stoa__stored_model *stored = builder->import->stored;
    bool any = false;
    for (uint32_t i = 0; i < stored->model.mesh_count; i++) any |= builder->meshes[i].has_colors;
    if (!any) return true;
    stoa_rgb *colors = stoa_arena_take(&stored->arena, builder->vertices.count, sizeof *colors);
    float *opacities = stoa_arena_take(&stored->arena, builder->vertices.count, sizeof *opacities);
    for (uint32_t i = 0; colors && opacities && i < builder->vertices.count; i++) {
        vec4 tint = builder->vertices.items[i].tint;
        colors[i] = (stoa_rgb){tint[0], tint[1], tint[2]};
        opacities[i] = tint[3];
    }
    stored->model.colors = colors;
    stored->model.opacities = opacities;
    return colors && opacities;
}

static bool keep_vertices(const mesh_builder *builder) {
    const stoa__import *import = builder->import;
    stoa__stored_model *stored = import->stored;
    stoa_arena *arena = &stored->arena;
    uint32_t count = stored->model.vertex_count = builder->vertices.count;
    stoa_vec2 *uvs = stoa_arena_take(arena, count, sizeof *uvs);
    stored->model.uvs = uvs;
    stored->points = stoa_arena_take(arena, count, sizeof *stored->points);
    stored->influences = stoa_arena_take(arena, count, sizeof *stored->influences);
    stored->joint_count = import->joints.count;
    stored->joints =
        stoa_arena_copy(arena, import->joints.items, stored->joint_count, sizeof *stored->joints);
    if (!uvs || !stored->points || !stored->influences || !stored->joints) return false;
    for (uint32_t i = 0; i < count; i++) {
        uvs[i] = builder->vertices.items[i].uv;
        stored->points[i] = builder->vertices.items[i].point;
        stored->influences[i] = builder->vertices.items[i].influences;
    }
    return keep_colors(builder);
}

bool stoa__import_meshes(stoa__import *import) {
    mesh_builder builder = {.import = import};
    size_t triangles = 0;
    if (!count_triangles(import, &triangles)) return false;
    if (!make_room(&builder, triangles)) return stoa_fail_memory(import->err);
    bool built = true;
    for (uint32_t i = 0; built && i < import->instances.count; i++)
        built = add_mesh(&builder, &import->instances.items[i]);
    built = built && (keep_vertices(&builder) || stoa_fail_memory(import->err));
    free(builder.vertices.items);
    free(builder.slots.items);
    return built;
}
