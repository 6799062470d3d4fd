// Writes colours, fog and skies as UDMF.
#include "doom/air.h"
#include "tools/export.h"

#include <math.h>

// A colour that has to be seen is written as at least 1, since 0 means none.
void stoa__put_color(FILE *out, const char *key, const char *extra, stoa_rgb color, int64_t usual) {
    static const char *const names[] = {"red", "green", "blue"};
    float channels[] = {color.r, color.g, color.b};
    int64_t packed = 0;
    for (int i = 0; i < 3; i++) {
        float level = roundf(fminf(fmaxf(channels[i], 0), 1) * 255);
        if (i == 2 && !usual && !packed && level == 0) level = 1;
        packed = packed << 8 | (int64_t)level;
        char name[64];
        snprintf(name, sizeof name, "user_%s_%s", extra, names[i]);
        stoa__put_float(out, name, channels[i] - level / 255, 0);
    }
    stoa__put_integer(out, key, packed, usual);
}

void stoa__export_fog(FILE *out, const stoa_sector *sector) {
    if (!(sector->fog_distance > 0)) return;
    stoa__put_color(out, "fadecolor", "fade", sector->fog, 0);
    stoa__put_rounded(out, "fogdensity", (float)(DOOM_FOG_DISTANCE / sector->fog_distance), 0);
}

static void put_sky(FILE *out, const stoa_map_sky *sky) {
    static const char *const faces[] = {"east", "north", "west", "south", "up", "down"};
    fputs("\nuser_sky\n{\n", out);
    if (sky->panorama) stoa__put_string(out, "panorama", sky->panorama);
    for (int face = 0; face < 6 && sky->cube[face]; face++)
        stoa__put_string(out, faces[face], sky->cube[face]);
    stoa__put_float(out, "offsetx", sky->layout.offset.x, 0);
    stoa__put_float(out, "offsety", sky->layout.offset.y, 0);
    stoa__put_flag(out, "flipped", sky->layout.flipped);
    stoa__put_flag(out, "centered", sky->layout.centered);
    stoa__put_float(out, "scrollx", sky->scroll.x, 0);
    stoa__put_float(out, "scrolly", sky->scroll.y, 0);
    if (sky->follows_line) stoa__put_integer(out, "line", sky->line, -1);
    fputs("}\n", out);
}

static bool is_laid_out_as_doom(const stoa_map_sky *sky) {
    return sky->layout.offset.x == 0 && sky->layout.offset.y == 0 && !sky->layout.flipped &&
           !sky->layout.centered && sky->scroll.x == 0 && sky->scroll.y == 0;
}

void stoa__export_skies(const exporter *export) {
    const stoa_map *map = export->map;
    stoa_map_sky first = {.layout = map->sky.layout, .scroll = map->sky.scroll};
    if (!map->more_sky_count && is_laid_out_as_doom(&first)) return;
    put_sky(export->out, &first);
    for (uint32_t i = 0; i < map->more_sky_count; i++) put_sky(export->out, &export->more_skies[i]);
}
