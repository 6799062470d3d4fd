// Copies out each mesh, once for every node that shows it, and binds its vertices to joints.
#include "import.h"

#include <string.h>

typedef struct mesh_builder {
    stoa__import *import;
    mat4 *at_rest;
    stoa_vec2 *uvs;
    stoa_model_triangle *triangles;
    stoa_model_mesh *meshes;
} mesh_builder;

// Returns NULL for one of lines or points, which are left out.
static const struct aiMesh *mesh_of(const stoa__import *import, uint32_t node, unsigned index) {
    const struct aiMesh *mesh = import->scene->mMeshes[import->sources[node]->mMeshes[index]];
    return mesh->mNumFaces && mesh->mFaces[0].mNumIndices == 3 ? mesh : NULL;
}

// Keeps the strongest, in order.
static void add_influence(stoa__bound_vertex *vertex, uint32_t joint, float weight) {
    for (int i = STOA_MODEL_INFLUENCES - 1; i >= 0 && weight > vertex->weights[i]; i--) {
        if (i + 1 < STOA_MODEL_INFLUENCES) {
            vertex->joints[i + 1] = vertex->joints[i];
            vertex->weights[i + 1] = vertex->weights[i];
        }
        vertex->joints[i] = joint;
        vertex->weights[i] = weight;
    }
}

// A vertex that no bone moves goes with the mesh's own node.
static void share_out(stoa__bound_vertex *vertex, uint32_t own_joint) {
    if (!(vertex->weights[0] > 0)) add_influence(vertex, own_joint, 1);
    float sum = 0;
    for (int i = 0; i < STOA_MODEL_INFLUENCES; i++) sum += vertex->weights[i];
    for (int i = 0; i < STOA_MODEL_INFLUENCES; i++) vertex->weights[i] /= sum;
}

static void bind(stoa__import *import, const struct aiMesh *mesh, uint32_t node,
                 stoa__bound_vertex *vertices) {
    stoa__stored_model *stored = import->stored;
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        stoa__joint *joint = &stored->joints[stored->joint_count];
        joint->node = stoa__import_find_node(import, bone->mName.data);
        if (joint->node == STOA_MODEL_NO_NODE) {
            stoa__import_warn(import, "bone %s is not in the scene", bone->mName.data);
            continue;
        }
        stoa__import_matrix(&bone->mOffsetMatrix, joint->into_node);
        for (unsigned w = 0; w < bone->mNumWeights; w++)
            if (bone->mWeights[w].mVertexId < mesh->mNumVertices)
                add_influence(&vertices[bone->mWeights[w].mVertexId], stored->joint_count,
                              bone->mWeights[w].mWeight);
        stored->joint_count++;
    }
    for (unsigned i = 0; i < mesh->mNumVertices; i++) share_out(&vertices[i], stored->joint_count);
    stored->joints[stored->joint_count++] = (stoa__joint){GLM_MAT4_IDENTITY_INIT, node};
}

static void copy_vertices(const struct aiMesh *mesh, stoa__uv_map map, stoa__bound_vertex *vertices,
                          stoa_vec2 *uvs) {
    const struct aiVector3D *coordinates =
        mesh->mTextureCoords[map.set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? map.set : 0];
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        memcpy(vertices[i].position, &mesh->mVertices[i], sizeof(vec3));
        if (mesh->mNormals) memcpy(vertices[i].normal, &mesh->mNormals[i], sizeof(vec3));
        if (!coordinates) continue;
        float u = coordinates[i].x, v = 1 - coordinates[i].y; // assimp's v runs up.
        stoa_vec2 uv = {map.origin.x + u * map.per_u.x + v * map.per_v.x,
                        map.origin.y + u * map.per_u.y + v * map.per_v.y};
        if (isfinite(uv.x) && isfinite(uv.y)) uvs[i] = uv;
    }
}

static void tint(stoa__import *import, const struct aiMesh *mesh, stoa_rgb *color) {
    const struct aiColor4D *colors = mesh->mColors[0];
    if (!colors) return;
    double r = 0, g = 0, b = 0, count = mesh->mNumVertices;
    bool even = true;
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        r += colors[i].r, g += colors[i].g, b += colors[i].b;
        even &= colors[i].r == colors->r && colors[i].g == colors->g && colors[i].b == colors->b;
    }
    if (!even) stoa__import_warn(import, "the vertex colours of each mesh are averaged");
    stoa_rgb mean = stoa__import_color(
        import, (struct aiColor4D){(float)(r / count), (float)(g / count), (float)(b / count), 1});
    *color = (stoa_rgb){color->r * mean.r, color->g * mean.g, color->b * mean.b};
}

// A mirrored mesh has its corners the other way round.
static bool is_mirrored(const mesh_builder *builder, const stoa__bound_vertex *vertex) {
    stoa__joint *joint = &builder->import->stored->joints[vertex->joints[0]];
    return (glm_mat4_det(builder->at_rest[joint->node]) < 0) !=
           (glm_mat4_det(joint->into_node) < 0);
}

static void add_mesh(mesh_builder *builder, const struct aiMesh *source, uint32_t node) {
    stoa__import *import = builder->import;
    stoa_model *model = &import->stored->model;
    stoa_model_mesh mesh = import->materials[source->mMaterialIndex];
    mesh.first_vertex = model->vertex_count;
    mesh.vertex_count = source->mNumVertices;
    mesh.first_triangle = model->triangle_count;

    stoa__bound_vertex *vertices = import->stored->vertices + mesh.first_vertex;
    copy_vertices(source, import->uv_maps[source->mMaterialIndex], vertices,
                  builder->uvs + mesh.first_vertex);
    bind(import, source, node, vertices);
    tint(import, source, &mesh.color);
    if (source->mNumAnimMeshes) stoa__import_warn(import, "morph targets are not played");

    bool mirrored = is_mirrored(builder, vertices);
    for (unsigned i = 0; i < source->mNumFaces; i++) {
        if (source->mFaces[i].mNumIndices != 3) continue;
        const unsigned *corners = source->mFaces[i].mIndices;
        builder->triangles[mesh.first_triangle + mesh.triangle_count++] = (stoa_model_triangle){
            {mesh.first_vertex + corners[0], mesh.first_vertex + corners[mirrored ? 2 : 1],
             mesh.first_vertex + corners[mirrored ? 1 : 2]}};
    }
    model->vertex_count += mesh.vertex_count;
    model->triangle_count += mesh.triangle_count;
    builder->meshes[model->mesh_count++] = mesh;
}

typedef struct totals {
    size_t meshes, vertices, triangles, joints;
} totals;

static bool count_within_limits(stoa__import *import, totals *all) {
    for (uint32_t node = 1; node < import->stored->node_count; node++) {
        for (unsigned i = 0; i < import->sources[node]->mNumMeshes; i++) {
            const struct aiMesh *mesh = mesh_of(import, node, i);
            if (!mesh) stoa__import_warn(import, "lines and points are not drawn");
            if (!mesh) continue;
            all->meshes++;
            all->vertices += mesh->mNumVertices;
            all->triangles += mesh->mNumFaces;
            all->joints += mesh->mNumBones + 1;
        }
    }
    if (!all->triangles) return stoa_fail(import->err, STOA_ERR_BAD_DATA, "it has no triangles");
    if (all->triangles > STOA_MODEL_MAX_TRIANGLES ||
        all->vertices > 3 * (size_t)STOA_MODEL_MAX_TRIANGLES)
        return stoa_fail(import->err, STOA_ERR_LIMIT,
                         "it has %zu triangles on %zu vertices; the most is %d triangles",
                         all->triangles, all->vertices, STOA_MODEL_MAX_TRIANGLES);
    if (all->joints > STOA_MODEL_MAX_JOINTS)
        return stoa_fail(import->err, STOA_ERR_LIMIT, "it has over %d meshes and bones",
                         STOA_MODEL_MAX_JOINTS);

    return true;
}

static bool make_room(mesh_builder *builder, totals all) {
    stoa__stored_model *stored = builder->import->stored;
    stoa_arena *arena = &stored->arena;
    stored->joints = stoa_arena_take(arena, all.joints, sizeof *stored->joints);
    stored->vertices = stoa_arena_zeroed(arena, all.vertices, sizeof *stored->vertices);
    stored->model.uvs = builder->uvs = stoa_arena_zeroed(arena, all.vertices, sizeof *builder->uvs);
    stored->model.meshes = builder->meshes =
        stoa_arena_take(arena, all.meshes, sizeof(stoa_model_mesh));
    builder->triangles = stoa_arena_take(arena, all.triangles, sizeof *builder->triangles);
    stored->model.triangles = builder->triangles;
    builder->at_rest = stoa__model_place_nodes(stored, NULL, 0, &builder->import->scratch);
    return stored->joints && stored->vertices && builder->uvs && builder->meshes &&
           builder->triangles && builder->at_rest;
}

bool stoa__import_meshes(stoa__import *import) {
    mesh_builder builder = {.import = import};
    totals all = {0};
    if (!count_within_limits(import, &all)) return false;
    if (!make_room(&builder, all)) return stoa_fail_memory(import->err);
    for (uint32_t node = 1; node < import->stored->node_count; node++) {
        for (unsigned i = 0; i < import->sources[node]->mNumMeshes; i++) {
            const struct aiMesh *mesh = mesh_of(import, node, i);
            if (mesh) add_mesh(&builder, mesh, node);
        }
    }
    return true;
}
