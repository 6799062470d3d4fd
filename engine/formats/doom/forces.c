// Boom's friction, winds, currents and pushers. A line gives them to the sectors of its tag, by its
// own length and direction or, under Hexen's numbering, by its arguments.
#include "doom/forces.h"

#include "doom/specials.h"

#include <stoa/space.h>
#include <stoa/trig.h>

#include <math.h>

// The share of a body's speed that the usual floor takes in a tic.
#define USUAL_LOSS (3.0f / 32)

#define MOST_FRICTION 5 // Times that.

// Map units a second at which each unit of a line's length drives a player: as a wind or a current,
// and at the heart of a pusher.
#define FLOW_SPEED (SPEED(1.0f / 128) / USUAL_LOSS)
#define POINT_SPEED (FLOW_SPEED / 2)

enum {
    PUSHER = 5001, // Types of thing.
    PULLER = 5002,
    LOW_FRICTION = 79, // A sector special of Hexen's numbering,
    ICY_LENGTH = 171,  // and the line that makes a floor as slippery.
};

// By stoa_force_kind.
static const struct {
    int32_t doom, hexen;
} numbers[] = {{223, 219}, {224, 218}, {225, 220}, {226, 227}};

typedef struct force_reader {
    doom_map *doom;
    STOA_ARRAY(stoa_sector_force) forces;
    STOA_ARRAY(tagged) pushers; // Each tag is a sector, and each index a thing's.
    bool has_memory;
} force_reader;

static bool find_kind(const doom_map *doom, int32_t special, stoa_force_kind *kind) {
    for (*kind = STOA_FORCE_FRICTION; *kind <= STOA_FORCE_POINT; ++*kind)
        if (special == (doom->hexen_numbers ? numbers[*kind].hexen : numbers[*kind].doom))
            return true;
    return false;
}

bool stoa__is_force_special(const doom_map *doom, int32_t special) {
    return find_kind(doom, special, &(stoa_force_kind){0});
}

bool stoa__is_pusher(int32_t type) {
    return type == PUSHER || type == PULLER;
}

float stoa__friction_factor(float friction) {
    return 1 - USUAL_LOSS * friction;
}

static float friction_of_factor(float factor) {
    return fminf(fmaxf((1 - factor) / USUAL_LOSS, 0), MOST_FRICTION);
}

uint32_t stoa__friction_effect(const doom_map *doom, const doom_sector *sector) {
    bool is_icy = doom->hexen_numbers && (sector->special & 0xff) == LOW_FRICTION;
    return is_icy || sector->friction_factor != DOOM_FRICTION_FACTOR ? STOA_EFFECT_FRICTION : 0;
}

// A line of 100 leaves it as it is.
static float friction_of_length(float length) {
    return friction_of_factor((0xd000 + floorf(length * 0x1eb8 / 0x80)) / 0x10000);
}

static void add(force_reader *reader, stoa_sector_force force) {
    if (reader->forces.count <= DOOM_MAX_RECORDS)
        reader->has_memory &= stoa_array_add(reader->forces, force);
}

static void add_point(force_reader *reader, tagged pusher, float length) {
    const doom_thing *thing = &reader->doom->things.items[pusher.index];
    add(reader,
        (stoa_sector_force){.kind = STOA_FORCE_POINT,
                            .sector = (uint32_t)pusher.tag,
                            .amount = POINT_SPEED * (thing->type == PUSHER ? length : -length),
                            .radius = 2 * length,
                            .point = {thing->x, thing->y}});
}

// Of several in a sector, the last counts.
static void add_point_in(force_reader *reader, uint32_t sector, float length) {
    for (uint32_t i = reader->pushers.count;
         i-- && reader->doom->tags_visited++ < DOOM_MAX_TAG_VISITS;) {
        if (reader->pushers.items[i].tag != (int32_t)sector) continue;
        add_point(reader, reader->pushers.items[i], length);
        return;
    }
}

// The line itself, or one that its arguments describe.
static stoa_vec2 vector_of(const doom_map *doom, uint32_t index, stoa_force_kind kind) {
    const int32_t *args = doom->lines.items[index].args;
    const stoa_line_desc *line = &doom->made_lines[index];
    if (!doom->hexen_numbers || (kind == STOA_FORCE_FRICTION ? !args[1] : args[3]))
        return (stoa_vec2){line->end.x - line->start.x, line->end.y - line->start.y};
    bool flows = kind == STOA_FORCE_WIND || kind == STOA_FORCE_CURRENT;
    double length = fmin(fmax(args[kind == STOA_FORCE_POINT ? 2 : 1], -INT16_MAX), INT16_MAX);
    double degrees = flows ? (args[2] & 0xff) * 360.0 / 256 : 0;
    return (stoa_vec2){(float)(length * stoa_cos(degrees)), (float)(length * stoa_sin(degrees))};
}

static void read_line(force_reader *reader, uint32_t index, stoa_force_kind kind) {
    doom_map *doom = reader->doom;
    const int32_t *args = doom->lines.items[index].args;
    stoa_vec2 way = vector_of(doom, index, kind);
    // Doom's estimate, which mappers have allowed for.
    float length =
        floorf(fmaxf(fabsf(way.x), fabsf(way.y)) + fminf(fabsf(way.x), fabsf(way.y)) / 2);
    stoa_sector_force force = {.kind = kind};
    if (kind == STOA_FORCE_FRICTION)
        force.amount = friction_of_length(length);
    else
        force.velocity = (stoa_vec2){way.x * FLOW_SPEED, way.y * FLOW_SPEED};
    const tagged *at, *end;
    for (stoa__tag_range(doom, &doom->sector_tags, args[0], &at, &end); at != end; at++) {
        force.sector = at->index;
        if (kind == STOA_FORCE_POINT)
            add_point_in(reader, at->index, length);
        else
            add(reader, force);
    }
    if (kind != STOA_FORCE_POINT || args[0] || !args[1]) return;
    for (uint32_t i = 0; i < reader->pushers.count && doom->tags_visited++ < DOOM_MAX_TAG_VISITS;
         i++)
        if (doom->things.items[reader->pushers.items[i].index].id == args[1])
            add_point(reader, reader->pushers.items[i], length);
}

static bool find_pushers(force_reader *reader) {
    const doom_map *doom = reader->doom;
    stoa_level *level = NULL;
    for (uint32_t i = 0; i < doom->things.count; i++) {
        const doom_thing *thing = &doom->things.items[i];
        if (!stoa__is_pusher(thing->type)) continue;
        if (!level && !(level = stoa_level_create(&doom->map->source, doom->err))) return false;
        uint32_t sector = stoa_level_sector_at(level, (stoa_vec2){thing->x, thing->y});
        if (sector != STOA_NONE)
            reader->has_memory &= stoa_array_add(reader->pushers, (tagged){(int32_t)sector, i});
    }
    stoa_level_destroy(level);
    return true;
}

static bool read_forces(force_reader *reader) {
    doom_map *doom = reader->doom;
    if (!find_pushers(reader)) return false;
    stoa_force_kind kind;
    for (uint32_t i = 0; i < doom->lines.count; i++)
        if (find_kind(doom, doom->lines.items[i].special, &kind)) read_line(reader, i, kind);
    for (uint32_t i = 0; i < doom->sectors.count; i++) {
        float factor = doom->sectors.items[i].friction_factor;
        if (stoa__friction_effect(doom, &doom->sectors.items[i]))
            add(reader, (stoa_sector_force){.kind = STOA_FORCE_FRICTION,
                                            .sector = i,
                                            .amount = factor != DOOM_FRICTION_FACTOR
                                                          ? friction_of_factor(factor)
                                                          : friction_of_length(ICY_LENGTH)});
    }
    if (reader->forces.count > DOOM_MAX_RECORDS)
        return stoa_fail(doom->err, STOA_ERR_LIMIT, "it has more than %d frictions and pushes",
                         DOOM_MAX_RECORDS);
    stoa_map *map = doom->map;
    if (reader->forces.count)
        map->forces = stoa_arena_copy(&map->arena, reader->forces.items, reader->forces.count,
                                      sizeof *map->forces);
    if (!reader->has_memory || (reader->forces.count && !map->forces))
        return stoa_fail_memory(doom->err);
    map->force_count = reader->forces.count;
    return true;
}

bool stoa__doom_make_forces(doom_map *doom) {
    force_reader reader = {.doom = doom, .has_memory = true};
    bool read = read_forces(&reader);
    free(reader.forces.items);
    free(reader.pushers.items);
    return read;
}
