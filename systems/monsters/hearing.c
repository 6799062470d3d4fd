// Tells the monsters that a noise reaches who made it.
#include <stoa/monsters.h>
#include <stoa/perception.h>

#include <stdlib.h>

static void tell_hunters(stoa_tick *tick, const bool *heard, stoa_entity maker) {
    for (stoa_query query = stoa_each(tick, stoa_hunter, stoa_position); stoa_next_span(&query);) {
        stoa_hunter *hunters = stoa_span_write(&query, stoa_hunter);
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++)
            if (positions[i].sector != STOA_NONE && heard[positions[i].sector])
                hunters[i].heard = maker;
    }
}

// A sector keeps the first maker while they live, so that a server need not send it at every shot.
static void tell_sectors(const stoa_rules_context *ctx, const bool *heard, stoa_entity maker) {
    size_t count;
    const stoa_sector_status *statuses = stoa_read_all(ctx->tick, stoa_sector_status, &count);
    if (count != stoa_level_sector_count(ctx->space.level)) return;
    for (size_t i = 0; i < count; i++)
        if (heard[i] && !stoa_same_entity(statuses[i].heard, maker) &&
            !stoa_body_info_of(ctx, statuses[i].heard).alive)
            stoa_write_all(ctx->tick, stoa_sector_status, NULL)[i].heard = maker;
}

static void carry_noise(const stoa_rules_context *ctx, const stoa_body_info *maker) {
    bool *heard = malloc(stoa_level_sector_count(ctx->space.level) * sizeof *heard);
    stoa_error err;
    if (!heard) stoa_fail_memory(&err);
    if (heard && stoa_noise_flood(ctx->space, maker->place.sector, heard, &err)) {
        tell_hunters(ctx->tick, heard, maker->entity);
        if (ctx->rules->map->has_doom_rules) tell_sectors(ctx, heard, maker->entity);
    } else {
        stoa_tick_fail(ctx->tick, &err);
    }
    free(heard);
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    size_t count;
    const stoa_noise *noises = stoa_events(tick, stoa_noise, &count);
    for (size_t i = 0; i < count; i++) {
        stoa_body_info maker = stoa_body_info_of(&ctx, noises[i].maker);
        if (maker.entity.bits) carry_noise(&ctx, &maker);
    }
}

stoa_system_desc stoa_hearing_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "hearing",
                              .run = run,
                              .context = rules,
                              .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_noise)},
                              .writes = {STOA_TYPES(stoa_hunter, stoa_sector_status)}};
}
