// Cuts the plan along every polygon's outline, and finds which polygons cover each face.
#include "builder.h"

#include <geos_c.h>
#include <string.h>

enum {
    TREE_NODE_CAPACITY = 10
};

typedef struct shape {
    GEOSGeometry *area;
    const GEOSPreparedGeometry *prepared;
} shape;

typedef struct cutter {
    builder *builder;
    GEOSContextHandle_t geos;
    shape *shapes; // One for each polygon.
    GEOSSTRtree *tree;
    GEOSGeometry *faces;
    GEOSGeometry *probe; // A point inside the face being labelled,
    uint32_t *owners;    // and that face's owners.
    // Its slabs, by layer.
    uint32_t slabs[STOA_POLYGON_MAX_LAYERS][STOA_MAX_SLABS_IN_SECTOR];
    uint32_t slab_counts[STOA_POLYGON_MAX_LAYERS];
    tangle_budget budget;
    uint32_t weighing; // The polygon whose crossings are being counted.
    bool failed;
} cutter;

// GEOS calls this just before one of its functions reports a failure.
static void on_geos_error(const char *message, void *context) {
    cutter *cutter = context;
    cutter->failed = true;
    stoa_fail(cutter->builder->err, STOA_ERR_BAD_DATA, "the polygons cannot be cut: %s", message);
}

static GEOSGeometry *make_ring(GEOSContextHandle_t geos, const stoa_polygon *polygon) {
    GEOSCoordSequence *points = GEOSCoordSeq_create_r(geos, polygon->corner_count + 1, 2);
    if (!points) return NULL;
    for (uint32_t i = 0; i <= polygon->corner_count; i++) {
        stoa_vec2 corner = polygon->corners[i % polygon->corner_count];
        GEOSCoordSeq_setXY_r(geos, points, i, corner.x, corner.y);
    }
    return GEOSGeom_createLinearRing_r(geos, points);
}

static bool make_shapes(cutter *cutter) {
    GEOSContextHandle_t geos = cutter->geos;
    cutter->tree = GEOSSTRtree_create_r(geos, TREE_NODE_CAPACITY);
    if (!cutter->tree) return false;
    for (uint32_t i = 0; i < cutter->builder->polygon_count; i++) {
        shape *shape = &cutter->shapes[i];
        GEOSGeometry *ring = make_ring(geos, &cutter->builder->polygons[i]);
        shape->area = ring ? GEOSGeom_createPolygon_r(geos, ring, NULL, 0) : NULL;
        shape->prepared = shape->area ? GEOSPrepare_r(geos, shape->area) : NULL;
        if (!shape->prepared) return false;
        if (GEOSisValid_r(geos, shape->area) != 1)
            return stoa__fail_polygon(cutter->builder, i, "crosses itself or has no area");
        if (!roams(cutter->builder, i))
            GEOSSTRtree_insert_r(geos, cutter->tree, shape->area, shape);
    }
    return !cutter->failed;
}

static void weigh_pair(void *item, void *context) {
    cutter *cutter = context;
    uint32_t other = (uint32_t)((const shape *)item - cutter->shapes);
    if (other < cutter->weighing && !cutter->failed)
        cutter->failed =
            !stoa__spend_on_pair(cutter->builder, cutter->weighing, other, &cutter->budget);
}

static bool check_tangle(cutter *cutter) {
    cutter->budget = stoa__tangle_budget(cutter->builder);
    for (; cutter->weighing < cutter->builder->polygon_count && !cutter->failed; cutter->weighing++)
        if (!roams(cutter->builder, cutter->weighing))
            GEOSSTRtree_query_r(cutter->geos, cutter->tree, cutter->shapes[cutter->weighing].area,
                                weigh_pair, cutter);
    return !cutter->failed;
}

// GEOS snaps corners through a k-d tree that it does not balance, so a level written row by row
// would take quadratic time.
static void shuffle(GEOSGeometry **rings, uint32_t count) {
    for (uint32_t i = count; i > 1; i--) {
        uint32_t other = (uint32_t)(i * 0x9e3779b97f4a7c15u >> 32) % i;
        GEOSGeometry *ring = rings[other];
        rings[other] = rings[i - 1];
        rings[i - 1] = ring;
    }
}

static GEOSGeometry *collect_outlines(cutter *cutter) {
    uint32_t count = 0;
    GEOSGeometry **rings =
        stoa_arena_take(&cutter->builder->scratch, cutter->builder->polygon_count, sizeof(void *));
    if (!rings) {
        stoa_fail_memory(cutter->builder->err);
        return NULL;
    }
    for (uint32_t i = 0; i < cutter->builder->polygon_count; i++) {
        if (roams(cutter->builder, i)) continue;
        rings[count] = GEOSBoundary_r(cutter->geos, cutter->shapes[i].area);
        if (rings[count++]) continue;
        while (--count > 0) GEOSGeom_destroy_r(cutter->geos, rings[count - 1]);
        return NULL;
    }
    shuffle(rings, count);
    return GEOSGeom_createCollection_r(cutter->geos, GEOS_MULTILINESTRING, rings, count);
}

static bool make_faces(cutter *cutter) {
    GEOSGeometry *outlines = collect_outlines(cutter);
    if (!outlines) return false;
    GEOSGeometry *noded = GEOSUnaryUnionPrec_r(cutter->geos, outlines, STOA_POLYGON_GRID);
    GEOSGeom_destroy_r(cutter->geos, outlines);
    if (!noded) return false;
    cutter->faces = GEOSPolygonize_r(cutter->geos, &(const GEOSGeometry *){noded}, 1);
    GEOSGeom_destroy_r(cutter->geos, noded);
    return cutter->faces != NULL;
}

static void try_slab(cutter *cutter, uint32_t polygon) {
    if (cutter->failed || GEOSPreparedIntersects_r(cutter->geos, cutter->shapes[polygon].prepared,
                                                   cutter->probe) != 1)
        return;
    uint32_t layer = cutter->builder->polygons[polygon].layer, *slabs = cutter->slabs[layer];
    if (cutter->slab_counts[layer] == STOA_MAX_SLABS_IN_SECTOR) {
        cutter->failed = true;
        stoa_fail(cutter->builder->err, STOA_ERR_LIMIT, "at most %d slabs may lie over one another",
                  STOA_MAX_SLABS_IN_SECTOR);
        stoa__fail_in_polygon(cutter->builder, polygon);
        return;
    }
    uint32_t at = cutter->slab_counts[layer]++;
    for (; at && slabs[at - 1] > polygon; at--) slabs[at] = slabs[at - 1];
    slabs[at] = polygon;
}

static bool keep_slabs(cutter *cutter, size_t face) {
    builder *builder = cutter->builder;
    for (uint32_t layer = 0; layer < builder->layer_count; layer++) {
        uint32_t count = cutter->slab_counts[layer];
        if (!count) continue;
        const uint32_t *kept =
            stoa_arena_copy(&builder->scratch, cutter->slabs[layer], count, sizeof *kept);
        if (!kept) return stoa_fail_memory(builder->err);
        builder->face_stacks[face * builder->layer_count + layer] = (slab_stack){kept, count};
        cutter->slab_counts[layer] = 0;
    }
    return true;
}

static void try_owner(void *item, void *context) {
    cutter *cutter = context;
    const shape *candidate = item;
    uint32_t polygon = (uint32_t)(candidate - cutter->shapes);
    uint32_t *owner = &cutter->owners[cutter->builder->polygons[polygon].layer];
    if (cutter->builder->polygons[polygon].is_slab)
        try_slab(cutter, polygon);
    else if ((*owner == STOA_NONE || *owner < polygon) &&
             GEOSPreparedIntersects_r(cutter->geos, candidate->prepared, cutter->probe) == 1)
        *owner = polygon;
}

// Follows a shell clockwise and a hole anticlockwise, so that the face is on the right. GEOS does
// not promise which way a ring runs.
static void add_ring(cutter *cutter, const GEOSGeometry *ring, uint32_t face, bool is_hole) {
    builder *builder = cutter->builder;
    const GEOSCoordSequence *points = GEOSGeom_getCoordSeq_r(cutter->geos, ring);
    unsigned count = 0;
    GEOSCoordSeq_getSize_r(cutter->geos, points, &count);
    char anticlockwise = 0;
    GEOSCoordSeq_isCCW_r(cutter->geos, points, &anticlockwise);
    bool backwards = (anticlockwise != 0) != is_hole;
    stoa_vec2 previous = {0};
    for (unsigned i = 0; i < count; i++) {
        double x = 0, y = 0;
        GEOSCoordSeq_getXY_r(cutter->geos, points, backwards ? count - 1 - i : i, &x, &y);
        stoa_vec2 point = {(float)x + 0.0f, (float)y + 0.0f};
        if (i) builder->face_edges[builder->face_edge_count++] = (face_edge){previous, point, face};
        previous = point;
    }
}

static bool read_faces(cutter *cutter) {
    builder *builder = cutter->builder;
    GEOSContextHandle_t geos = cutter->geos;
    int count = GEOSGetNumGeometries_r(geos, cutter->faces);
    size_t points = (size_t)GEOSGetNumCoordinates_r(geos, cutter->faces);
    size_t owners = (size_t)count * builder->layer_count;
    builder->owners = stoa_arena_take(&builder->scratch, owners, sizeof *builder->owners);
    builder->face_edges = stoa_arena_take(&builder->scratch, points, sizeof(face_edge));
    builder->face_stacks =
        stoa_arena_zeroed(&builder->scratch, builder->has_slabs ? owners : 0, sizeof(slab_stack));
    builder->face_count = (size_t)count;
    if (!builder->owners || !builder->face_edges || !builder->face_stacks)
        return stoa_fail_memory(builder->err);
    memset(builder->owners, 0xff, owners * sizeof *builder->owners);

    for (int i = 0; i < count && !cutter->failed; i++) {
        const GEOSGeometry *face = GEOSGetGeometryN_r(geos, cutter->faces, i);
        cutter->probe = GEOSPointOnSurface_r(geos, face);
        if (!cutter->probe) return false;
        cutter->owners = builder->owners + (size_t)i * builder->layer_count;
        GEOSSTRtree_query_r(geos, cutter->tree, cutter->probe, try_owner, cutter);
        GEOSGeom_destroy_r(geos, cutter->probe);
        if (!keep_slabs(cutter, (size_t)i)) return false;
        add_ring(cutter, GEOSGetExteriorRing_r(geos, face), (uint32_t)i, false);
        for (int hole = GEOSGetNumInteriorRings_r(geos, face); hole-- > 0;)
            add_ring(cutter, GEOSGetInteriorRingN_r(geos, face, hole), (uint32_t)i, true);
    }
    return !cutter->failed;
}

static bool find_homes(cutter *cutter) {
    builder *builder = cutter->builder;
    uint32_t owners[STOA_POLYGON_MAX_LAYERS];
    for (uint32_t i = 0; i < builder->polygon_count && !cutter->failed; i++) {
        if (!roams(builder, i)) continue;
        cutter->probe = GEOSPointOnSurface_r(cutter->geos, cutter->shapes[i].area);
        if (!cutter->probe) return false;
        cutter->owners = memset(owners, 0xff, sizeof owners);
        memset(cutter->slab_counts, 0, sizeof cutter->slab_counts);
        GEOSSTRtree_query_r(cutter->geos, cutter->tree, cutter->probe, try_owner, cutter);
        GEOSGeom_destroy_r(cutter->geos, cutter->probe);
        builder->homes[i] = owners[builder->polygons[i].layer];
    }
    cutter->owners = NULL;
    return !cutter->failed;
}

bool stoa__cut_faces(builder *builder) {
    cutter cutter = {.builder = builder};
    cutter.shapes = stoa_arena_zeroed(&builder->scratch, builder->polygon_count, sizeof(shape));
    cutter.geos = cutter.shapes ? GEOS_init_r() : NULL;
    if (!cutter.geos) return stoa_fail_memory(builder->err);
    GEOSContext_setErrorMessageHandler_r(cutter.geos, on_geos_error, &cutter);

    bool cut = make_shapes(&cutter) && check_tangle(&cutter) && make_faces(&cutter) &&
               read_faces(&cutter) && find_homes(&cutter);

    GEOSGeom_destroy_r(cutter.geos, cutter.faces);
    GEOSSTRtree_destroy_r(cutter.geos, cutter.tree);
    for (uint32_t i = 0; i < builder->polygon_count; i++) {
        GEOSPreparedGeom_destroy_r(cutter.geos, cutter.shapes[i].prepared);
        GEOSGeom_destroy_r(cutter.geos, cutter.shapes[i].area);
    }
    GEOS_finish_r(cutter.geos);
    return cut;
}
