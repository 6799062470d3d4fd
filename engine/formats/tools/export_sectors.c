// Writes sectors as UDMF.
#include "doom/forces.h"
#include "doom/specials.h"
#include "tools/export.h"

#include <stoa/storeys.h>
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
    stoa__put_integer(out, join("user_sky", name).text, plane->sky_number, 0);
    if (plane->glow_reach > 0) {
        stoa__put_color(out, join(name, "glowcolor").text, join(name, "glow").text, plane->glow, 0);
        stoa__put_float(out, join(name, "glowheight").text, plane->glow_reach, 0);
    }
    if (!plane->portal) return;
    if (plane->opacity >= 1)
        stoa__put_flag(out, facing > 0 ? "portal_floor_norender" : "portal_ceil_norender", true);
    else
        stoa__put_float(out, join("alpha", name).text, plane->opacity, 0);
}

static void put_tint(FILE *out, stoa_rgb tint) {
    if (tint.r != 0 || tint.g != 0 || tint.b != 0)
        stoa__put_color(out, "lightcolor", "extra", tint, 0xffffff);
}

// The records of a sector, among the map's specials and the added tags.
typedef struct sector_records {
    uint32_t first_special, end_special, first_added, end_added;
} sector_records;

// A piece that has no specials takes those of the one before, as other engines know no pieces.
static void find_records(const exporter *export, uint32_t sector, sector_records *found) {
    const stoa_map *map = export->map;
    uint32_t end = found->end_special;
    while (end < map->special_count && map->specials[end].sector == sector) end++;
    if (end > found->end_special || !(map->source.sectors[sector].flags & STOA_SECTOR_PIECE))
        found->first_special = found->end_special;
    found->end_special = end;
    found->first_added = found->end_added;
    while (found->end_added < export->added_tags.count &&
           export->added_tags.items[found->end_added].sector == sector)
        found->end_added++;
}

static void put_tag(FILE *out, uint32_t tag, uint32_t *count) {
    if (!tag) return;
    fprintf(out, !*count ? "id = %u;\n" : *count == 1 ? "moreids = \"%u" : " %u", tag);
    ++*count;
}

static void put_friction(const exporter *export, uint32_t sector) {
    const stoa_map *map = export->map;
    uint32_t first = stoa_pieces_of(map->level, sector).first;
    float most = -1;
    for (uint32_t i = 0; i < map->force_count; i++)
        if (map->forces[i].kind == STOA_FORCE_FRICTION &&
            (map->forces[i].sector == sector || map->forces[i].sector == first))
            most = fmaxf(most, map->forces[i].amount);
    if (most >= 0)
        stoa__put_float(export->out, "frictionfactor", stoa__friction_factor(most),
                        DOOM_FRICTION_FACTOR);
}

static void put_specials(const exporter *export, uint32_t sector, sector_records records) {
    const stoa_sector_special *specials = export->map->specials;
    FILE *out = export->out;
    uint32_t tags = 0;
    for (uint32_t i = records.first_special; i < records.end_special; i++)
        put_tag(out, specials[i].tag, &tags);
    for (uint32_t i = records.first_added; i < records.end_added; i++)
        put_tag(out, export->added_tags.items[i].tag, &tags);
    if (tags > 1) fputs("\";\n", out);
    stoa_sector_special all = {0};
    for (uint32_t i = records.first_special; i < records.end_special; i++) {
        if (!all.light) all.light = specials[i].light;
        if (specials[i].damage) all.damage = specials[i].damage;
        all.secret |= specials[i].secret && specials[i].sector == sector;
        all.ends_level |= specials[i].ends_level;
        all.effects |= specials[i].effects;
    }
    if (all.effects & STOA_EFFECT_FRICTION) put_friction(export, sector);
    stoa__put_integer(out, "special", stoa__hexen_sector_special_for(&all), 0);
    stoa__put_integer(out, "damageamount", all.damage, 0);
}

// Those that only hold the poses of wall groups are left out, if nothing comes after them.
static uint32_t count_written(const stoa_map *map) {
    const stoa_level_desc *source = &map->source;
    uint32_t count = source->sector_count, slabs;
    for (uint32_t i = source->group_count; i-- && source->groups[i].sector == count - 1; count--) {
        stoa_level_slab_sectors(map->level, count - 1, &slabs);
        if (slabs || stoa_level_sectors(map->level)[count - 1].wall_count) break;
    }
    return count;
}

// A 3D floor's top is the ceiling of its control sector.
void stoa__export_sectors(exporter *export) {
    const stoa_level_desc *source = &export->map->source;
    FILE *out = export->out;
    sector_records records = {0};
    for (uint32_t i = 0, count = count_written(export->map); i < count; i++) {
        const stoa_sector *sector = &source->sectors[i];
        bool is_slab = sector->flags & STOA_SECTOR_SLAB;
        fprintf(out, "\nsector // %u\n{\n", i);
        put_plane(export, is_slab ? &sector->ceiling : &sector->floor, "floor", 1);
        put_plane(export, is_slab ? &sector->floor : &sector->ceiling, "ceiling", -1);
        stoa__put_rounded(out, "lightlevel", sector->light * 255, NAN);
        put_tint(out, sector->tint);
        stoa__export_fog(out, sector);
        stoa__put_float(out, "gravity", sector->gravity, 0);
        stoa__put_flag(out, "user_slab", is_slab);
        stoa__put_flag(out, "user_piece", sector->flags & STOA_SECTOR_PIECE);
        find_records(export, i, &records);
        put_specials(export, i, records);
        fputs("}\n", out);
    }
}
