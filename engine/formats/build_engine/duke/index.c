// Finds sprites by their tags, so that no effect has to search the whole map.
#include "build_engine/duke/duke.h"

static uint64_t tags_of(uint64_t tile, uint64_t lotag, uint64_t hitag) {
    return (tile << 32 | lotag << 16) + hitag;
}

static int by_tags(const void *left, const void *right) {
    const duke_entry *a = left, *b = right;
    if (a->tags != b->tags) return a->tags < b->tags ? -1 : 1;
    return (a->sprite > b->sprite) - (a->sprite < b->sprite);
}

bool stoa__duke_index_sprites(duke_map *duke) {
    build_map *build = duke->build;
    duke->index = stoa_arena_take(&build->scratch, build->sprite_count, sizeof *duke->index);
    duke->made_from = stoa_arena_zeroed(&build->scratch, build->sprite_count, sizeof(uint32_t));
    if (!duke->index || !duke->made_from) return false;
    for (uint32_t i = 0; i < build->sprite_count; i++) {
        const build_sprite *sprite = &build->sprites[i];
        if (sprite->sector != STOA_NONE)
            duke->index[duke->index_count++] =
                (duke_entry){tags_of(sprite->tile, sprite->lotag, sprite->hitag), i};
    }
    qsort(duke->index, duke->index_count, sizeof *duke->index, by_tags);
    return true;
}

static const duke_entry *first_from(const duke_map *duke, uint64_t tags) {
    uint32_t low = 0;
    for (uint32_t high = duke->index_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (duke->index[middle].tags < tags)
            low = middle + 1;
        else
            high = middle;
    }
    return duke->index + low;
}

duke_run stoa__duke_find(const duke_map *duke, uint16_t tile, uint16_t lotag, uint32_t hitag) {
    bool any = hitag == ANY_TAG;
    return (duke_run){first_from(duke, tags_of(tile, lotag, any ? 0 : hitag)),
                      first_from(duke, tags_of(tile, lotag, any ? UINT16_MAX : hitag) + 1)};
}

const build_sprite *stoa__duke_sprite_in(const duke_map *duke, uint32_t sector, uint16_t tile,
                                         uint32_t lotag) {
    const build_sprite *sprites = duke->build->sprites;
    for (uint32_t i = duke->build->sectors[sector].first_sprite; i != STOA_NONE;
         i = sprites[i].next)
        if (sprites[i].tile == tile && (lotag == ANY_TAG || sprites[i].lotag == lotag))
            return &sprites[i];
    return NULL;
}

const build_sprite *stoa__duke_partner(const duke_map *duke, const build_sprite *sprite,
                                       uint16_t lotag) {
    duke_run run = stoa__duke_find(duke, TILE_EFFECTOR, lotag, sprite->hitag);
    for (; run.first < run.end; run.first++)
        if (sprite_of(duke, run.first) != sprite) return sprite_of(duke, run.first);
    return NULL;
}

void stoa__duke_warn(const duke_map *duke, const build_sprite *sprite, const char *lack) {
    stoa_map_warn(duke->build->map, "sprite %u at (%g, %g), effector %u with hitag %u, has no %s",
                  number_of(duke, sprite), sprite->at.x, sprite->at.y, sprite->lotag, sprite->hitag,
                  lack);
}
