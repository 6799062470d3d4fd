// Lays out the WAD.
#include "tools/export.h"

#include <stoa/file.h>
#include <stoa/map_tools.h>
#include <stoa/private/map_export.h>

#include <stdlib.h>
#include <string.h>

enum {
    HEADER_BYTES = 12
};

void stoa__begin_lump(exporter *export, const char *name) {
    wad_lump lump = {.offset = (uint32_t)ftell(export->out)};
    snprintf(lump.name, sizeof lump.name, "%s", name);
    export->out_of_memory |= !stoa_array_add(export->lumps, lump);
}

// Editors expect MAP01 of a map that does not come from a WAD.
static const char *marker_of(const stoa_map *map) {
    bool from_wad = strcmp(map->format, "build") != 0 && strcmp(map->format, "yaml") != 0;
    size_t length = strlen(map->name);
    return from_wad && length > 0 && length <= 8 ? map->name : "MAP01";
}

static void put_triple(FILE *out, const char *const keys[3], float x, float y, float z) {
    stoa__put_float(out, keys[0], x, 0);
    stoa__put_float(out, keys[1], y, 0);
    stoa__put_float(out, keys[2], z, 0);
}

static void put_globals(const exporter *export) {
    static const char *const keys[][3] = {
        {"user_ambient_red", "user_ambient_green", "user_ambient_blue"},
        {"user_sun_red", "user_sun_green", "user_sun_blue"},
        {"user_sun_x", "user_sun_y", "user_sun_z"},
    };
    static const char *const faces[] = {"user_sky_east",  "user_sky_north", "user_sky_west",
                                        "user_sky_south", "user_sky_up",    "user_sky_down"};
    const stoa_map *map = export->map;
    stoa__put_string(export->out, "namespace", "zdoom");
    stoa__put_flag(export->out, "user_doom_rules", map->has_doom_rules);
    put_triple(export->out, keys[0], map->ambient.r, map->ambient.g, map->ambient.b);
    put_triple(export->out, keys[1], map->sun.r, map->sun.g, map->sun.b);
    if (map->sun.r != 0 || map->sun.g != 0 || map->sun.b != 0)
        put_triple(export->out, keys[2], map->sun_direction.x, map->sun_direction.y,
                   map->sun_direction.z);
    for (int face = 0; face < 6 && export->sky.cube[face]; face++)
        stoa__put_string(export->out, faces[face], export->sky.cube[face]);
}

static void put_choice(FILE *out, const char *key, const char *name) {
    if (!name) return;
    fprintf(out, "%s = ", key);
    stoa__put_quoted(out, name);
    fputc('\n', out);
}

static bool put_map(exporter *export) {
    const char *marker = marker_of(export->map);
    if (export->sky.panorama || export->map->music) {
        stoa__begin_lump(export, "ZMAPINFO");
        fputs("map ", export->out);
        stoa__put_quoted(export->out, marker);
        fputc(' ', export->out);
        stoa__put_quoted(export->out, export->map->name);
        fputs("\n{\n", export->out);
        put_choice(export->out, "sky1", export->sky.panorama);
        put_choice(export->out, "music", export->map->music);
        fputs("}\n", export->out);
    }
    stoa__begin_lump(export, marker);
    stoa__begin_lump(export, "TEXTMAP");
    put_globals(export);
    if (!stoa__plan_polyobjects(export->map, &export->scratch, &export->polyobjects))
        return stoa_fail_memory(export->err);
    if (!stoa__sort_triggers(export)) return false;
    stoa__export_triggers(export, STOA_NONE, true);
    if (!stoa__export_lines(export) || !stoa__export_storeys(export)) return false;
    stoa__export_sectors(export);
    if (!stoa__export_things(export)) return false;
    stoa__export_skies(export);
    stoa__begin_lump(export, "ENDMAP");
    return true;
}

static void store_u32(uint8_t *at, uint32_t value) {
    for (int i = 0; i < 4; i++) at[i] = (uint8_t)(value >> 8 * i);
}

static void put_directory(const exporter *export, uint32_t start) {
    for (uint32_t i = 0; i < export->lumps.count; i++) {
        const wad_lump *lump = &export->lumps.items[i];
        uint8_t row[16];
        store_u32(row, lump->offset);
        store_u32(row + 4, (i + 1 < export->lumps.count ? lump[1].offset : start) - lump->offset);
        memcpy(row + 8, lump->name, 8);
        fwrite(row, sizeof row, 1, export->out);
    }
}

bool stoa_map_export(const stoa_map *map, stoa_art *art, uint32_t base, const char *path,
                     stoa_error *err) {
    char *wad = NULL;
    size_t size = 0;
    exporter export = {map, art, base, open_memstream(&wad, &size), .err = err};
    if (!export.out) return stoa_fail_memory(err);
    fwrite((const char[HEADER_BYTES]){"PWAD"}, HEADER_BYTES, 1, export.out);
    bool done = stoa__export_art(&export) && put_map(&export);
    uint32_t directory = (uint32_t)ftell(export.out);
    put_directory(&export, directory);
    export.out_of_memory |= ferror(export.out);
    export.out_of_memory |= fclose(export.out) != 0;
    if (done && export.out_of_memory) done = stoa_fail_memory(err);
    if (done && size > INT32_MAX)
        done = stoa_fail(err, STOA_ERR_LIMIT, "%s would be over the 2 GB that a WAD holds", path);
    if (done) {
        store_u32((uint8_t *)wad + 4, export.lumps.count);
        store_u32((uint8_t *)wad + 8, directory);
        done = stoa_file_write(path, wad, size, err);
    }
    free(wad);
    free(export.lumps.items);
    free(export.added_tags.items);
    stoa_arena_release(&export.scratch);
    return done;
}
