// Closes sectors whose sides do not form loops. A side that names the wrong sector is given the
// one that the rest of its face names; a gap that remains is bridged with a new wall.
#include "level_internal.h"

#include <stdlib.h>

// The search for the other edge of a gap looks no further, so that its time stays linear.
enum {
    MAX_GAP_CANDIDATES = 1024
};

// Where a chain of a sector's sides stops short, at either of its ends.
typedef struct loose_ends {
    uint32_t *arriving, *leaving; // Sides.
    uint32_t count;
    int32_t *balance; // For each vertex: sides that arrive less sides that leave. All 0 at rest.
} loose_ends;

static void find_loose_ends(const level_draft *draft, buckets sectors, uint32_t sector,
                            loose_ends *ends) {
    const uint32_t *begin = sectors.items + sectors.first[sector];
    const uint32_t *end = sectors.items + sectors.first[sector + 1];
    for (const uint32_t *side = begin; side < end; side++) {
        ends->balance[draft->sides[*side].to]++;
        ends->balance[draft->sides[*side].from]--;
    }
    uint32_t leaving = ends->count = 0;
    for (const uint32_t *side = begin; side < end; side++) {
        int32_t *to = &ends->balance[draft->sides[*side].to];
        int32_t *from = &ends->balance[draft->sides[*side].from];
        if (*to > 0) --*to, ends->arriving[ends->count++] = *side;
        if (*from < 0) ++*from, ends->leaving[leaving++] = *side;
    }
}

// Grows anticlockwise from 0 to 4, as an angle would, with no trigonometry.
static double bearing(const level_draft *draft, uint32_t side) {
    stoa_vec2 from = draft->vertices[draft->sides[side].from];
    stoa_vec2 to = draft->vertices[draft->sides[side].to];
    double x = (double)to.x - from.x, y = (double)to.y - from.y;
    double share = x / (fabs(x) + fabs(y));
    return y < 0 ? 3 + share : 1 - share;
}

static int by_bearing(const void *a, const void *b, void *draft) {
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    double difference = bearing(draft, first) - bearing(draft, second);
    if (difference != 0) return difference < 0 ? -1 : 1;
    return first < second ? -1 : first > second;
}

// For each side, the next one around the face on its right: the sharpest right turn at its end.
static uint32_t *trace_faces(level_draft *draft) {
    buckets corners;
    uint32_t *next = stoa_arena_take(draft->scratch, draft->side_count, sizeof *next);
    if (!next || !stoa__sides_by_vertex(draft, &corners)) return NULL;
    for (uint32_t vertex = 0; vertex < draft->vertex_count; vertex++) {
        uint32_t *fan = corners.items + corners.first[vertex];
        uint32_t count = corners.first[vertex + 1] - corners.first[vertex];
        qsort_r(fan, count, sizeof *fan, by_bearing, draft);
        for (uint32_t i = 0; i < count; i++) next[fan[i] ^ 1] = fan[(i + 1) % count];
    }
    return next;
}

// The sector that names most of a face's length. There is none if the face takes in the void or a
// closed sector: then it has run through a gap or across a crossing, and tells us nothing.
static uint32_t elect(const level_draft *draft, const uint32_t *face, uint32_t count,
                      const bool *open, double *votes) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t sector = draft->sides[face[i]].sector;
        if (sector == STOA_NONE || !open[sector]) return STOA_NONE;
        votes[sector] = 0;
    }
    uint32_t winner = draft->sides[face[0]].sector;
    for (uint32_t i = 0; i < count; i++) {
        const draft_side *side = &draft->sides[face[i]];
        votes[side->sector] +=
            distance_between(draft->vertices[side->from], draft->vertices[side->to]);
        if (votes[side->sector] > votes[winner]) winner = side->sector;
    }
    return winner;
}

static bool rename_by_face(level_draft *draft, const bool *open) {
    uint32_t *next = trace_faces(draft);
    uint32_t *face = stoa_arena_take(draft->scratch, draft->side_count, sizeof *face);
    double *votes = stoa_arena_take(draft->scratch, draft->desc->sector_count, sizeof *votes);
    if (!next || !face || !votes) return false;
    for (uint32_t first = 0; first < draft->side_count; first++) {
        uint32_t count = 0;
        for (uint32_t side = first, after; (after = next[side]) != STOA_NONE; side = after) {
            face[count++] = side;
            next[side] = STOA_NONE;
        }
        uint32_t winner = count ? elect(draft, face, count, open, votes) : STOA_NONE;
        for (uint32_t i = 0; winner != STOA_NONE && i < count; i++)
            draft->sides[face[i]].sector = winner;
    }
    return true;
}

// Joins each loose end to the nearest loose start with a new one-sided line.
static void bridge_gaps(level_draft *draft, loose_ends *ends) {
    for (uint32_t i = 0; i < ends->count; i++) {
        draft_side before = draft->sides[ends->arriving[i]];
        uint32_t nearest = i;
        double shortest = INFINITY;
        for (uint32_t j = i; j < ends->count && j < i + MAX_GAP_CANDIDATES; j++) {
            stoa_vec2 start = draft->vertices[draft->sides[ends->leaving[j]].from];
            double gap = distance_between(draft->vertices[before.to], start);
            if (gap < shortest) shortest = gap, nearest = j;
        }
        uint32_t from = before.to, to = draft->sides[ends->leaving[nearest]].from;
        ends->leaving[nearest] = ends->leaving[i];
        draft->sides[draft->side_count++] =
            (draft_side){from, to, before.sector, STOA_NONE, before.like, STOA_NONE, false};
        draft->sides[draft->side_count++] =
            (draft_side){to, from, STOA_NONE, STOA_NONE, before.like, STOA_NONE, false};
    }
}

// Orders the fronts of lines by their two vertices, whichever way they run.
static int by_vertices(const void *a, const void *b, void *context) {
    const draft_side *sides = context;
    uint32_t indices[2] = {*(const uint32_t *)a, *(const uint32_t *)b};
    uint64_t keys[2];
    for (int i = 0; i < 2; i++) {
        uint64_t from = sides[indices[i]].from, to = sides[indices[i]].to;
        keys[i] = from < to ? from << 32 | to : to << 32 | from;
    }
    if (keys[0] != keys[1]) return keys[0] < keys[1] ? -1 : 1;
    return indices[0] < indices[1] ? -1 : indices[0] > indices[1];
}

// Two sectors that bridged the same gap from either side have lost the opening between them.
static bool open_shared_bridges(level_draft *draft, uint32_t first_bridge) {
    uint32_t count = (draft->side_count - first_bridge) / 2;
    uint32_t *order = stoa_arena_take(draft->scratch, count, sizeof *order);
    if (!order) return false;
    for (uint32_t i = 0; i < count; i++) order[i] = first_bridge + 2 * i;
    qsort_r(order, count, sizeof *order, by_vertices, draft->sides);
    for (uint32_t i = 0; i + 1 < count; i++) {
        draft_side *one = &draft->sides[order[i]], *other = &draft->sides[order[i + 1]];
        if (one->from != other->to || one->to != other->from) continue;
        one[1] = *other;
        other->sector = STOA_NONE;
        i++;
    }
    return true;
}

static bool bridge_all_gaps(level_draft *draft, loose_ends *ends) {
    buckets sectors;
    uint32_t first_bridge = draft->side_count;
    // At worst every side is a chain of its own, and gains a line.
    draft_side *sides = stoa_arena_take(draft->scratch, 3 * (size_t)first_bridge, sizeof *sides);
    if (!sides || !stoa__sides_by_sector(draft, &sectors)) return false;
    for (uint32_t side = 0; side < first_bridge; side++) sides[side] = draft->sides[side];
    draft->sides = sides;
    for (uint32_t sector = 0; sector < draft->desc->sector_count; sector++) {
        find_loose_ends(draft, sectors, sector, ends);
        bridge_gaps(draft, ends);
    }
    return open_shared_bridges(draft, first_bridge);
}

bool stoa__close_sectors(level_draft *draft) {
    buckets sectors;
    loose_ends ends = {
        .arriving = stoa_arena_take(draft->scratch, draft->side_count, sizeof(uint32_t)),
        .leaving = stoa_arena_take(draft->scratch, draft->side_count, sizeof(uint32_t)),
        .balance = stoa_arena_zeroed(draft->scratch, draft->vertex_count, sizeof(int32_t)),
    };
    bool *open = stoa_arena_take(draft->scratch, draft->desc->sector_count, sizeof *open);
    if (!ends.arriving || !ends.leaving || !ends.balance || !open ||
        !stoa__sides_by_sector(draft, &sectors))
        return false;
    bool any_open = false;
    for (uint32_t sector = 0; sector < draft->desc->sector_count; sector++) {
        find_loose_ends(draft, sectors, sector, &ends);
        open[sector] = ends.count > 0;
        any_open |= open[sector];
    }
    return !any_open || (rename_by_face(draft, open) && bridge_all_gaps(draft, &ends));
}
