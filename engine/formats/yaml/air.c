// A level's skies, and the keys of an item for its sky, its fog and the glow of its planes.
#include "reading.h"

#include <stoa/private/sky.h>
#include <stoa/text.h>

#include <math.h>

#define USUAL_FOG_DISTANCE 512
#define USUAL_GLOW_REACH 64

// The name by which an item goes back to the level's own `sky`.
#define FIRST_SKY "default"

static bool read_pair(level_reader *reader, const stoa_yaml_node *node, stoa_vec2 *pair) {
    float values[2] = {0};
    if (!stoa_yaml_floats(node, values, 2, reader->err)) return false;
    *pair = (stoa_vec2){values[0], values[1]};
    return fmaxf(fabsf(pair->x), fabsf(pair->y)) <= STOA_LEVEL_MAX_COORDINATE ||
           stoa_yaml_fail(node, reader->err, "must be from %d to %d", -STOA_LEVEL_MAX_COORDINATE,
                          STOA_LEVEL_MAX_COORDINATE);
}

static bool read_sky(level_reader *reader, const stoa_yaml_node *node, stoa_map_sky *sky) {
    const char *const keys[] = {"panorama", "cube",     "offset", "scroll",
                                "flipped",  "centered", NULL};
    const char *const faces[] = {"east", "north", "west", "south", "up", "down"};
    stoa_error *err = reader->err;
    const char *cube = NULL;
    *sky = (stoa_map_sky){.panorama = "day_clouds"};
    if (!stoa_yaml_check_keys(node, keys, err) ||
        !stoa_yaml_text(stoa_yaml_find(node, "panorama"), &sky->panorama, err) ||
        !stoa_yaml_text(stoa_yaml_find(node, "cube"), &cube, err) ||
        !read_pair(reader, stoa_yaml_find(node, "offset"), &sky->layout.offset) ||
        !read_pair(reader, stoa_yaml_find(node, "scroll"), &sky->scroll) ||
        !stoa_yaml_bool(stoa_yaml_find(node, "flipped"), &sky->layout.flipped, err) ||
        !stoa_yaml_bool(stoa_yaml_find(node, "centered"), &sky->layout.centered, err))
        return false;
    for (const char *const *key = keys + 2; cube && *key; key++)
        if (stoa_yaml_find(node, *key))
            stoa_map_warn_at(reader->map, stoa_yaml_find(node, *key), "is not used by a `cube`");
    for (int i = 0; cube && i < 6; i++) {
        sky->cube[i] = stoa_arena_print(&reader->map->arena, "%s_%s", cube, faces[i]);
        if (!sky->cube[i]) return stoa_fail_memory(err);
    }
    return true;
}

bool stoa__read_skies(level_reader *reader, const stoa_yaml_node *root) {
    stoa_map *map = reader->map;
    const stoa_yaml_node *more = reader->skies = stoa_yaml_find(root, "skies");
    if (!read_sky(reader, stoa_yaml_find(root, "sky"), &map->sky) ||
        !stoa_yaml_expect(more, STOA_YAML_MAP, reader->err))
        return false;
    if (!more) return true;
    if (more->count > STOA__MAX_MORE_SKIES)
        return stoa__fail_limit(reader, more, STOA__MAX_MORE_SKIES, "`skies`");
    map->more_skies = stoa_arena_take(&map->arena, more->count, sizeof *map->more_skies);
    if (!map->more_skies) return stoa_fail_memory(reader->err);
    for (; map->more_sky_count < more->count; map->more_sky_count++)
        if (!read_sky(reader, &more->items[map->more_sky_count],
                      &map->more_skies[map->more_sky_count]))
            return false;
    return true;
}

static bool read_sky_name(level_reader *reader, const stoa_yaml_node *name, uint32_t *number) {
    if (!name) return true;
    if (name->kind != STOA_YAML_SCALAR)
        return stoa_yaml_fail(name, reader->err, "expected the name of one of the level's `skies`");
    const stoa_yaml_node *sky = stoa_yaml_find(reader->skies, name->text);
    *number = sky ? (uint32_t)(sky - reader->skies->items) + 1 : 0;
    return sky || stoa_same_name(name->text, FIRST_SKY) ||
           stoa_yaml_fail(name, reader->err, "`skies` has none of this name");
}

// `none`, or {color: [r, g, b]} with a length under the key given.
static bool read_colored(level_reader *reader, const stoa_yaml_node *node, const char *key,
                         float usual_length, float brightest, colored_length *into) {
    stoa_error *err = reader->err;
    if (!node) return true;
    *into = (colored_length){0};
    if (node->kind != STOA_YAML_MAP)
        return stoa_same_name(node->text, "none") ||
               stoa_yaml_fail(node, err, "expected {color: [r, g, b], %s: N} or `none`", key);
    float channels[3];
    const stoa_yaml_node *color = NULL;
    into->length = usual_length;
    if (!stoa_yaml_check_keys(node, (const char *const[]){"color", key, NULL}, err) ||
        !(color = stoa_yaml_require(node, "color", err)) ||
        !stoa_yaml_floats(color, channels, 3, err) ||
        !stoa__read_bounded(reader, stoa_yaml_find(node, key), 1, STOA_LEVEL_MAX_COORDINATE,
                            &into->length))
        return false;
    for (int i = 0; i < 3; i++)
        if (channels[i] < 0 || channels[i] > brightest)
            return stoa_yaml_fail(color, err, "each must be from 0 to %g", brightest);
    into->color = (stoa_rgb){channels[0], channels[1], channels[2]};
    return true;
}

static bool read_fog(level_reader *reader, const stoa_yaml_node *node, colored_length *fog) {
    return read_colored(reader, node, "distance", USUAL_FOG_DISTANCE, 1, fog);
}

bool stoa__read_fog(level_reader *reader, const stoa_yaml_node *node, stoa_sector *sector) {
    colored_length fog = {sector->fog, sector->fog_distance};
    if (!read_fog(reader, node, &fog)) return false;
    sector->fog = fog.color;
    sector->fog_distance = fog.length;
    return true;
}

bool stoa__read_air(level_reader *reader, const level_item *item, air_setting *air) {
    const float brightest_glow = 8;
    return read_sky_name(reader, stoa__item_value(item, "sky"), &air->sky_number) &&
           read_fog(reader, stoa__item_value(item, "fog"), &air->fog) &&
           read_colored(reader, stoa__item_value(item, "floor_glow"), "reach", USUAL_GLOW_REACH,
                        brightest_glow, &air->floor_glow) &&
           read_colored(reader, stoa__item_value(item, "ceiling_glow"), "reach", USUAL_GLOW_REACH,
                        brightest_glow, &air->ceiling_glow);
}

static void dress_plane(const air_setting *air, colored_length glow, stoa_plane *plane) {
    plane->glow = glow.color;
    plane->glow_reach = glow.length;
    plane->sky_number = plane->sky ? air->sky_number : 0;
}

void stoa__dress_air(const air_setting *air, stoa_sector *sector) {
    sector->fog = air->fog.color;
    sector->fog_distance = air->fog.length;
    dress_plane(air, air->floor_glow, &sector->floor);
    dress_plane(air, air->ceiling_glow, &sector->ceiling);
}
