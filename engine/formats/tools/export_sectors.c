// Writes sectors as UDMF.
#include "doom/specials.h"
#include "tools/export.h"

#include <stoa/trig.h>

#include <math.h>

typedef struct key_text {
    char text[32];
} key_text;

static key_text join(const char *first, const char *second) {
    key_text key;
    snprintf(key.text, sizeof key.text, "%s%s", first, second);
    return key;
}

// A ceiling's normal points down.
static void put_slope(FILE *out, const stoa_plane *plane, const char *name, double facing) {
    if (plane->slope.x == 0 && plane->slope.y == 0 && plane->intercept == 0) return;
    double x = plane->slope.x, y = plane->slope.y, c = facing / sqrt(x * x + y * y + 1);
    stoa__put_double(out, join(name, "plane_a").text, -x * c);
    stoa__put_double(out, join(name, "plane_b").text, -y * c);
    stoa__put_double(out, join(name, "plane_c").text, c);
    stoa__put_double(out, join(name, "plane_d").text,
                     -((double)plane->height + plane->intercept) * c);
}

// UDMF can turn, stretch and flip a flat, but not shear it.
static void put_mapping(FILE *out, const stoa_plane *plane, const char *name) {
    stoa_vec2 u = plane->u_axis, v = plane->v_axis;
    double across = sqrt((double)u.x * u.x + (double)u.y * u.y);
    double down = across > 0 ? ((double)v.x * u.y - (double)v.y * u.x) / across : 0;
    if (across == 0) across = 1;
    if (down == 0) down = 1;
    stoa__put_float(out, join("rotation", name).text, (float)stoa_atan2(-u.y, u.x), 0);
    stoa__put_float(out, join("xscale", name).text, (float)across, 1);
    stoa__put_float(out, join("yscale", name).text, (float)down, 1);
    stoa__put_float(out, join("xpanning", name).text, (float)(plane->offset.x / across), 0);
    stoa__put_float(out, join("ypanning", name).text, (float)(plane->offset.y / down), 0);
}

static void put_plane(const exporter *export, const stoa_plane *plane, const char *name,
                      double facing) {
    FILE *out = export->out;
    stoa__put_rounded(out, join("height", name).text, plane->height, NAN);
    stoa__put_string(out, join("texture", name).text,
                     plane->sky ? "F_SKY1" : export->texture_names[plane->texture]);
    stoa__put_rounded(out, join("light", name).text, plane->light * 255, 0);
    put_slope(out, plane, name, facing);
    put_mapping(out, plane, name);
}

static void put_tint(FILE *out, stoa_rgb tint) {
    if (tint.r == 0 && tint.g == 0 && tint.b == 0) return;
    const char *const keys[] = {"user_extra_red", "user_extra_green", "user_extra_blue"};
    float channels[] = {tint.r, tint.g, tint.b};
    int64_t color = 0;
    for (int i = 0; i < 3; i++) {
        float level = roundf(fminf(fmaxf(channels[i], 0), 1) * 255);
        color = color << 8 | (int64_t)level;
        stoa__put_float(out, keys[i], channels[i] - level / 255, 0);
    }
    stoa__put_integer(out, "lightcolor", color, 0xffffff);
}

// Returns the first record of a later sector.
static uint32_t put_specials(const exporter *export, uint32_t sector, uint32_t at) {
    const stoa_map *map = export->map;
    FILE *out = export->out;
    if (at == map->special_count || map->specials[at].sector != sector) return at;
    const stoa_sector_special *first = &map->specials[at];
    stoa__put_integer(out, "id", first->tag, 0);
    stoa__put_integer(out, "special", stoa__hexen_sector_special_for(first), 0);
    stoa__put_integer(out, "damageamount", first->damage, 0);
    bool more = false;
    for (at++; at < map->special_count && map->specials[at].sector == sector; at++, more = true)
        fprintf(out, "%s%u", more ? " " : "moreids = \"", map->specials[at].tag);
    if (more) fputs("\";\n", out);
    return at;
}

void stoa__export_sectors(exporter *export) {
    const stoa_level_desc *source = &export->map->source;
    for (uint32_t i = 0, special = 0; i < source->sector_count; i++) {
        const stoa_sector *sector = &source->sectors[i];
        fprintf(export->out, "\nsector // %u\n{\n", i);
        put_plane(export, &sector->floor, "floor", 1);
        put_plane(export, &sector->ceiling, "ceiling", -1);
        stoa__put_rounded(export->out, "lightlevel", sector->light * 255, NAN);
        put_tint(export->out, sector->tint);
        special = put_specials(export, i, special);
        fputs("}\n", export->out);
    }
}
