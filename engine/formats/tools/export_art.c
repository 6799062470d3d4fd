// Writes pictures as PNG patches, with a TEXTURES lump that gives each its name and scale.
#include "art/library.h"
#include "tools/export.h"

#include <png.h>
#include <stoa/private/art.h>

#include <stdlib.h>

typedef struct exported_picture {
    const char *name;
    short_name patch;
    picture shape; // Without its rows.
} exported_picture;

typedef struct art_writer {
    exporter *export;
    STOA_ARRAY(exported_picture) pictures;
    name_table written; // Pictures, by their names in the map and by flat or wall.
    name_table taken;   // Names in the WAD.
} art_writer;

static bool put_png(exporter *export, const picture *from) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = from->width,
                     .height = from->height,
                     .format = PNG_FORMAT_RGBA,
                     .flags = PNG_IMAGE_FLAG_FAST};
    return png_image_write_to_stdio(&png, export->out, 0, from->rows, 0, NULL) ||
           stoa_fail_memory(export->err);
}

// Editors take eight capitals. A name that is longer or in use becomes a stem and a number.
static const char *new_name(art_writer *writer, const char *name) {
    const char *base = stoa__base_name(name);
    char stem[9] = "";
    for (size_t i = 0; i < 8 && base[i]; i++) {
        char letter = (char)(base[i] >= 'a' && base[i] <= 'z' ? base[i] - 'a' + 'A' : base[i]);
        bool plain = (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9');
        stem[i] = (char)(plain ? letter : '_');
    }
    char fresh[24];
    snprintf(fresh, sizeof fresh, "%s", stem);
    for (uint32_t number = writer->pictures.count;
         !*fresh || stoa__name_get(&writer->taken, 0, fresh) != STOA_NONE; number++)
        snprintf(fresh, sizeof fresh, "%.*s%u", 8 - snprintf(NULL, 0, "%u", number), stem, number);
    const char *kept = stoa_arena_print(&writer->export->scratch, "%s", fresh);
    return kept && stoa__name_put(&writer->taken, 0, kept, 0) ? kept : NULL;
}

static art_source source_of(const exporter *export, stoa_texture_name name) {
    return stoa__art_find(export->art, name.flat ? USE_FLAT : USE_WALL, name.name);
}

static bool stays_out(const exporter *export, stoa_texture_name name) {
    art_source source = source_of(export, name);
    uint32_t from = stoa__source_pack(source);
    return from == STOA_NONE || (from == export->base && !source.swap);
}

static uint32_t find_written(const art_writer *writer, stoa_texture_name name) {
    uint32_t index = stoa__name_get(&writer->written, name.flat, name.name);
    art_source one = source_of(writer->export, name);
    art_source other = source_of(writer->export, (stoa_texture_name){name.name, !name.flat});
    if (index == STOA_NONE && one.entry == other.entry && one.defined == other.defined)
        index = stoa__name_get(&writer->written, !name.flat, name.name);
    return index;
}

// A picture that is missing, broken or in the base pack keeps its name and is not written.
static bool add_picture(art_writer *writer, stoa_texture_name name, const char **exported) {
    exporter *export = writer->export;
    *exported = name.name;
    if (!name.name || stays_out(export, name)) return true;
    uint32_t index = find_written(writer, name);
    if (index >= writer->pictures.count) {
        exported_picture next = {0};
        stoa_error fault;
        if (!stoa__art_picture(export->art, source_of(export, name), &next.shape, NULL, &fault))
            return fault.code != STOA_ERR_MEMORY || stoa_fail_memory(export->err);
        index = writer->pictures.count;
        snprintf(next.patch.text, sizeof next.patch.text, "_P%06X", index & 0xffffff);
        next.name = new_name(writer, name.name);
        if (!next.name || !stoa_array_add(writer->pictures, next) ||
            !stoa__name_put(&writer->written, name.flat, name.name, index))
            return stoa_fail_memory(export->err);
        stoa__begin_lump(export, next.patch.text);
        if (!put_png(export, &next.shape)) return false;
    }
    *exported = writer->pictures.items[index].name;
    return true;
}

static bool add_sky(art_writer *writer, const stoa_map_sky *sky, stoa_map_sky *exported) {
    *exported = *sky;
    for (int face = 0; face < 6; face++)
        if (!add_picture(writer, (stoa_texture_name){sky->cube[face], false},
                         &exported->cube[face]))
            return false;
    return add_picture(writer, (stoa_texture_name){sky->panorama, false}, &exported->panorama);
}

static bool add_pictures(art_writer *writer) {
    exporter *export = writer->export;
    const stoa_map *map = export->map;
    const stoa_texture_name *names = map->source.textures;
    bool added = true;
    for (uint32_t i = 0; i < map->source.texture_count; i++)
        if (stays_out(export, names[i]) && !stoa__name_put(&writer->taken, 0, names[i].name, 0))
            return stoa_fail_memory(export->err);
    for (uint32_t i = 0; added && i < map->source.texture_count; i++)
        added = add_picture(writer, names[i], &export->texture_names[i + 1]);
    for (uint32_t i = 0; added && i < map->thing_count; i++) {
        if (map->things[i].kind != STOA_THING_DECORATION) continue;
        stoa_texture_name name = {stoa_decoration_name(&map->things[i], &export->scratch), false};
        added = name.name ? add_picture(writer, name, &export->decoration_names[i])
                          : stoa_fail_memory(export->err);
    }
    export->more_skies = stoa_arena_take(&export->scratch, map->more_sky_count, sizeof map->sky);
    if (!export->more_skies) return stoa_fail_memory(export->err);
    for (uint32_t i = 0; added && i < map->more_sky_count; i++)
        added = add_sky(writer, &map->more_skies[i], &export->more_skies[i]);
    return added && add_sky(writer, &map->sky, &export->sky);
}

static void put_definition(FILE *out, const exported_picture *defined) {
    const picture *shape = &defined->shape;
    fprintf(out, "Texture \"%s\", %u, %u\n{\nWorldPanning\n", defined->name, shape->width,
            shape->height);
    if (shape->size.x > 0) {
        fputs("XScale ", out);
        stoa__put_number(out, (float)shape->width / shape->size.x, true);
        fputs("\nYScale ", out);
        stoa__put_number(out, (float)shape->height / shape->size.y, true);
        fputc('\n', out);
    }
    if (shape->has_origin)
        fprintf(out, "Offset %d, %d\n", (int)shape->origin.x, (int)shape->origin.y);
    fprintf(out, "Patch \"%s\", 0, 0\n}\n\n", defined->patch.text);
}

bool stoa__export_art(exporter *export) {
    const stoa_map *map = export->map;
    export->texture_names =
        stoa_arena_take(&export->scratch, map->source.texture_count + 1, sizeof(char *));
    export->decoration_names =
        stoa_arena_zeroed(&export->scratch, map->thing_count, sizeof(char *));
    if (!export->texture_names || !export->decoration_names) return stoa_fail_memory(export->err);
    export->texture_names[0] = "-";

    art_writer writer = {.export = export};
    stoa__begin_lump(export, "P_START");
    bool written = add_pictures(&writer);
    if (writer.pictures.count) {
        stoa__begin_lump(export, "P_END");
        stoa__begin_lump(export, "TEXTURES");
    } else {
        export->lumps.count = 0;
    }
    for (uint32_t i = 0; i < writer.pictures.count; i++)
        put_definition(export->out, &writer.pictures.items[i]);
    free(writer.pictures.items);
    stoa__name_table_release(&writer.written);
    stoa__name_table_release(&writer.taken);
    return written;
}
