// Notes where emitters go, so that their particles are left behind them and outlive them.
#include <stoa/list.h>
#include <stoa/motion.h>
#include <stoa/private/emissions.h>
#include <stoa/scope_space.h>
#include <stoa/space.h>
#include <stoa/vector_math.h>

#include <stdlib.h>
#include <string.h>

// An emission ends when its emitter is this far from its line or its facing, or has come this far.
#define MOST_ERROR 0.5f // Map units.
#define MOST_TURN 2.0f  // Degrees.
#define LONGEST 128.0f  // Map units. A longer step is taken for a teleport.

typedef struct recorder {
    stoa_tick *tick;
    stoa_emissions *emissions;
    int64_t now;            // As the tick began.
    stoa_emission *written; // The list's items, once this tick has copied them.
    uint32_t searched;      // None before this is spent.
} recorder;

static stoa_emission *write_emission(recorder *record, uint32_t index) {
    if (!record->written) record->written = stoa_list_write(record->tick, &record->emissions->all);
    return record->written ? &record->written[index] : NULL;
}

// With a tick to spare, since a frame lies between two.
static bool is_spent(const recorder *record, const stoa_emission *past) {
    double ticks = (double)record->now - (double)past->until - 1;
    return past->until && !(ticks * stoa_tick_seconds(record->tick) < past->emitter.life);
}

static void add(recorder *record, const stoa_emission *made) {
    uint32_t count = record->emissions->all.count;
    while (record->searched < count &&
           !is_spent(record, &record->emissions->all.items[record->searched]))
        record->searched++;
    if (record->searched < count) {
        stoa_emission *slot = write_emission(record, record->searched);
        if (slot) *slot = *made;
    } else if (count < STOA_MAX_EMISSIONS) {
        stoa_list_append(record->tick, &record->emissions->all, *made);
        record->written = NULL;
    }
}

static stoa_vec3 delta(stoa_vec3 from, stoa_vec3 to) {
    return (stoa_vec3){to.x - from.x, to.y - from.y, to.z - from.z};
}

static bool is_same_emitter(const stoa_emitter *one, const stoa_emitter *other) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): it stops short of the padding.
    return !memcmp(one, other, offsetof(stoa_emitter, glows) + sizeof one->glows);
}

static bool goes_on(const stoa_emission *open, const stoa_emission *next) {
    float ticks = (float)((double)next->from + 1 - (double)open->from);
    stoa_vec3 way = {open->step.x * ticks, open->step.y * ticks, open->step.z * ticks};
    return stoa_length3(delta(way, delta(open->first.at, next->latest.at))) <= MOST_ERROR &&
           stoa_length3(way) <= LONGEST &&
           (stoa_length3(way) > 0 || open->first.sector == next->latest.sector) &&
           fabsf(remainderf(open->facing.yaw - next->facing.yaw, 360)) <= MOST_TURN &&
           fabsf(open->facing.pitch - next->facing.pitch) <= MOST_TURN &&
           is_same_emitter(&open->emitter, &next->emitter);
}

// False for a move by a teleport or through a portal, along which no trail should lie.
static bool is_straight(const stoa_tick *tick, stoa_position from, stoa_position to) {
    const stoa_level *level = stoa_tick_context(tick);
    if (from.sector >= stoa_level_sector_count(level) ||
        !(stoa_length3(delta(from.at, to.at)) <= LONGEST))
        return false;
    stoa_place end =
        stoa_follow(stoa_space_of(tick, level), (stoa_place){from.at, from.sector}, to.at, NULL);
    return stoa_length3(delta(end.position, to.at)) <= MOST_ERROR;
}

// Returns the entity's emitter, or NULL if it has none now.
static const stoa_emitter *follow(recorder *record, uint32_t index) {
    stoa_emission open = record->emissions->all.items[index], next = open;
    const stoa_emitter *emitter = stoa_read(record->tick, open.entity, stoa_emitter);
    if (!stoa_read(record->tick, open.entity, stoa_position)) emitter = NULL;
    if (emitter) next = stoa_new_emission(stoa_scope_of(record->tick), open.entity, record->now);
    bool ends = !emitter || !goes_on(&open, &next);
    stoa_vec3 step = delta(open.latest.at, next.latest.at);
    stoa_emission *own = ends || stoa_length3(step) > 0 ? write_emission(record, index) : NULL;
    if (!own) return emitter;
    own->latest = next.latest;
    own->until = ends ? record->now : 0;
    if (!ends || !emitter) return emitter;
    next.started = open.started;
    if (stoa_length3(step) > 0 && is_straight(record->tick, open.latest, next.latest)) {
        next.first = open.latest;
        next.step = step;
    }
    add(record, &next);
    return emitter;
}

static void record_emissions(stoa_tick *tick) {
    recorder record = {.tick = tick,
                       .emissions = stoa_write_singleton(tick, stoa_emissions),
                       .now = (int64_t)stoa_tick_number(tick)};
    stoa_emissions *emissions = record.emissions;
    bool is_first = !emissions->is_kept;
    emissions->is_kept = true;
    size_t count;
    const stoa_emitter *emitters = stoa_read_all(tick, stoa_emitter, &count);
    if (!count && !emissions->all.count) return;
    bool *is_followed = calloc(count + 1, sizeof *is_followed);
    if (!is_followed) return; // The next tick will try again.
    for (uint32_t i = 0; i < emissions->all.count; i++) {
        const stoa_emission *past = &emissions->all.items[i];
        const stoa_emitter *own =
            past->until || past->from == record.now ? NULL : follow(&record, i);
        if (own) is_followed[own - emitters] = true;
    }
    for (stoa_query each = stoa_each(tick, stoa_emitter, stoa_position); stoa_next(&each);) {
        if (is_followed[stoa_row_read(&each, stoa_emitter) - emitters]) continue;
        stoa_emission made = is_first
                                 ? stoa_old_emission(stoa_scope_of(tick), each.entity, record.now,
                                                     stoa_tick_seconds(tick))
                                 : stoa_new_emission(stoa_scope_of(tick), each.entity, record.now);
        add(&record, &made);
    }
    free(is_followed);
    while (emissions->all.count &&
           is_spent(&record, &emissions->all.items[emissions->all.count - 1]))
        emissions->all.count--;
}

stoa_system_desc stoa_emitter_system(const stoa_level *level) {
    return (stoa_system_desc){
        .name = "emitters",
        .run = record_emissions,
        .context = (void *)level,
        .reads = {STOA_TYPES(stoa_emitter, stoa_position, stoa_orientation, stoa_sector_state)},
        .writes = {STOA_TYPES(stoa_emissions)}};
}
