#include <stoa/components/platform.h>
#include <stoa/components/position.h>
#include <stoa/components/sector.h>
#include <stoa/motion.h>

static void travel(stoa_platform *platform, float *height, float seconds) {
    if (platform->resting > 0) {
        platform->resting -= seconds;
        return;
    }
    bool rising = platform->speed > 0;
    float end = rising ? platform->high : platform->low;
    float next = *height + platform->speed * seconds;
    if (rising ? next < end : next > end) {
        *height = next;
        return;
    }
    if (rising ? *height < end : *height > end) *height = end; // One that starts beyond it stays.
    platform->speed = -platform->speed;
    platform->resting = platform->pause;
}

static void move_platforms(stoa_tick *tick) {
    size_t sector_count;
    stoa_sector_state *sectors = stoa_write_all(tick, stoa_sector_state, &sector_count);
    for (stoa_query query = stoa_each(tick, stoa_platform, stoa_position);
         stoa_next_span(&query);) {
        stoa_platform *platforms = stoa_span_write(&query, stoa_platform);
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++) {
            if (positions[i].sector >= sector_count) continue;
            stoa_sector_state *sector = &sectors[positions[i].sector];
            travel(&platforms[i], platforms[i].ceiling ? &sector->ceiling : &sector->floor,
                   stoa_tick_seconds(tick));
        }
    }
}

stoa_system_desc stoa_platform_system(void) {
    return (stoa_system_desc){.name = "platforms",
                              .run = move_platforms,
                              .reads = {STOA_TYPES(stoa_position)},
                              .writes = {STOA_TYPES(stoa_platform, stoa_sector_state)}};
}
