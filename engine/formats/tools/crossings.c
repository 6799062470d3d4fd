// Finds lines that cross, by a sweep from west to east.
#include "tools/faults.h"

#include <stoa/private/travel.h>
#include <stoa/space.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A second or two. A map of 200,000 lines takes a fifth of this.
#define MAX_PAIRS 500000000

typedef struct boxed_line {
    stoa_box box;
    uint32_t number;
} boxed_line;

static int by_west_end(const void *left, const void *right) {
    const boxed_line *a = left, *b = right;
    if (a->box.low.x != b->box.low.x) return a->box.low.x < b->box.low.x ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

// Twice the area that the point makes with the line: positive on its left.
static double leftness(const stoa_line_desc *line, stoa_vec2 point) {
    return ((double)line->end.x - line->start.x) * ((double)point.y - line->start.y) -
           ((double)line->end.y - line->start.y) * ((double)point.x - line->start.x);
}

static bool borders(const stoa_line_desc *line, uint32_t sector) {
    return line->front.sector == sector || (line->two_sided && line->back.sector == sector);
}

static bool cross(const stoa_line_desc *a, const stoa_line_desc *b, bool may_overlap,
                  stoa_vec2 *at) {
    double start = leftness(a, b->start), end = leftness(a, b->end);
    if (start * end >= 0 || leftness(b, a->start) * leftness(b, a->end) >= 0) return false;
    double along = start / (start - end);
    *at = (stoa_vec2){(float)(b->start.x + along * ((double)b->end.x - b->start.x)),
                      (float)(b->start.y + along * ((double)b->end.y - b->start.y))};
    return !may_overlap || borders(a, b->front.sector) ||
           (b->two_sided && borders(a, b->back.sector));
}

bool stoa__find_crossings(const stoa_map *map, fault_sink sink, stoa_arena *scratch) {
    const stoa_line_desc *lines = map->source.lines;
    uint32_t count = 0, found = 0;
    boxed_line *sorted = stoa_arena_take(scratch, map->source.line_count, sizeof *sorted);
    if (!sorted) return false;
    for (uint32_t i = 0; i < map->source.line_count; i++) {
        if (stoa_line_roams(&map->source, &lines[i])) continue;
        stoa_vec2 a = lines[i].start, b = lines[i].end;
        sorted[count++] = (boxed_line){
            {{fminf(a.x, b.x), fminf(a.y, b.y)}, {fmaxf(a.x, b.x), fmaxf(a.y, b.y)}}, i};
    }
    qsort(sorted, count, sizeof *sorted, by_west_end);
    // These formats let one sector pass over another, so only a sector's own lines must not cross.
    bool may_overlap = strcmp(map->format, "build") == 0 || strcmp(map->format, "yaml") == 0;
    uint64_t pairs = 0;
    for (const boxed_line *a = sorted; a < sorted + count; a++) {
        for (const boxed_line *b = a + 1; b < sorted + count && b->box.low.x < a->box.high.x; b++) {
            if (++pairs > MAX_PAIRS || found > STOA_MAP_MAX_NOTES) {
                sink.take(sink.context, &(map_fault){.kind = FAULT_UNCHECKED});
                return true;
            }
            stoa_vec2 at;
            if (b->box.low.y > a->box.high.y || b->box.high.y < a->box.low.y ||
                !cross(&lines[a->number], &lines[b->number], may_overlap, &at))
                continue;
            bool ordered = a->number < b->number;
            sink.take(sink.context, &(map_fault){FAULT_CROSSING_LINES, (ordered ? a : b)->number,
                                                 (ordered ? b : a)->number, .at = at});
            found++;
        }
    }
    return true;
}
