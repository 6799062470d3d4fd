#include "mtl.h"

#include <stoa/text.h>
#include <stoa/utf8.h>

#define BLANKS " \t\f\v"

enum {
    MAX_LIBRARIES = 256
};

// An image, and the options before its name.
typedef struct texture_map {
    stoa__image_source image;
    float offset[3], scale[3];
    bool clamps;
    char channel;
} texture_map;

typedef struct mtl_material {
    const char *name;
    float diffuse[3], emitted[3];
    texture_map color, opacity;
    float dissolve, transparency; // NAN unless given.
    bool has_diffuse, has_emissive_map, unlit;
} mtl_material;

typedef struct mtl_reader {
    stoa__import *import;
    mtl_library *library;
    const char *files[MAX_LIBRARIES]; // Those that have been asked for.
    size_t file_count;
    const char *file;
    size_t line_number;
    char *rest; // Of the line.
} mtl_reader;

static void warn(mtl_reader *reader, const char *what, const char *why) {
    stoa__import_warn(reader->import, "%s, line %zu: %.80s %s", reader->file, reader->line_number,
                      what, why);
}

static char *take_word(char **rest) {
    char *word = *rest, *end = word + strcspn(word, BLANKS);
    *rest = end + strspn(end, BLANKS);
    *end = '\0';
    return word;
}

// Takes up to `most` words that are wholly numbers, and returns how many. With `leaves_name` it
// never takes the last word of the line.
static int take_numbers(mtl_reader *reader, float *numbers, int most, bool leaves_name) {
    int count = 0;
    for (; count < most; count++) {
        const char *end;
        double number = stoa_read_number(reader->rest, &end);
        if (end == reader->rest || !(fabs(number) < 1e30) ||
            (*end ? !strchr(BLANKS, *end) : leaves_name))
            break;
        numbers[count] = (float)number;
        take_word(&reader->rest);
    }
    return count;
}

// Returns false, having taken nothing, if no option comes next.
static bool take_option(mtl_reader *reader, texture_map *map) {
    static const char *const with_word[] = {"-blendu", "-blendv", "-bm",   "-boost",
                                            "-cc",     "-texres", "-type", "-colorspace"};
    char option[16] = "";
    size_t length = strcspn(reader->rest, BLANKS);
    if (*reader->rest != '-' || length >= sizeof option || !reader->rest[length]) return false;
    memcpy(option, take_word(&reader->rest), length);
    if (stoa_same_name(option, "-o") || stoa_same_name(option, "-s")) {
        take_numbers(reader, stoa_same_name(option, "-o") ? map->offset : map->scale, 3, true);
    } else if (stoa_same_name(option, "-t")) {
        float amounts[3] = {0};
        take_numbers(reader, amounts, 3, true);
        if (amounts[0] != 0 || amounts[1] != 0)
            stoa__import_leave_out(reader->import, "turbulence (-t)");
    } else if (stoa_same_name(option, "-mm")) {
        take_numbers(reader, &map->image.base, 1, true);
        take_numbers(reader, &map->image.gain, 1, true);
    } else if (stoa_same_name(option, "-clamp")) {
        map->clamps = stoa_same_name(take_word(&reader->rest), "on");
    } else if (stoa_same_name(option, "-imfchan")) {
        map->channel = (char)(*take_word(&reader->rest) | ('a' - 'A'));
    } else {
        for (size_t i = 0; i < sizeof with_word / sizeof *with_word; i++)
            if (stoa_same_name(option, with_word[i])) return take_word(&reader->rest);
        warn(reader, option, "is no option of a texture");
        take_numbers(reader, (float[3]){0}, 3, true);
    }
    return true;
}

static texture_map no_map(void) {
    return (texture_map){.image = stoa__image_named(NULL), .scale = {1, 1, 1}};
}

// The name is the rest of the line, so it may have spaces.
static texture_map read_map(mtl_reader *reader) {
    texture_map map = no_map();
    while (take_option(reader, &map)) continue;
    char *name = reader->rest;
    size_t length = strlen(name);
    if (length > 1 && *name == '"' && name[length - 1] == '"') name[length - 1] = '\0', name++;
    if (*name) map.image.name = name;
    return map;
}

// One number is a grey.
static bool read_color(mtl_reader *reader, const char *key, float color[3]) {
    int count = take_numbers(reader, color, 3, false);
    if (count == 1) color[1] = color[2] = color[0];
    if (!count) warn(reader, key, "is read only as red, green and blue");
    return count > 0;
}

static void note_left_out(mtl_reader *reader, const char *key) {
    static const char *const features[][2] = {
        {"map_Ks", "specular maps"}, {"map_Ns", "specular maps"},
        {"map_Ke", "emissive maps"}, {"map_bump", "bump maps"},
        {"bump", "bump maps"},       {"norm", "normal maps"},
        {"map_Kn", "normal maps"},   {"disp", "displacement maps"},
        {"refl", "reflection maps"}, {"map_refl", "reflection maps"},
        {"decal", "decal maps"},     {"map_Pm", "metallic and roughness maps"},
        {"map_Ka", "ambient maps"},  {"map_Pr", "metallic and roughness maps"},
    };
    for (size_t i = 0; i < sizeof features / sizeof *features; i++)
        if (stoa_same_name(key, features[i][0])) {
            stoa__import_leave_out(reader->import, features[i][1]);
            return;
        }
    if (!strncmp(key, "map_", 4) && strcmp(key, "map_aat") != 0)
        stoa__import_leave_out(reader->import, key);
}

static void read_statement(mtl_reader *reader, const char *key, mtl_material *to) {
    if (stoa_same_name(key, "Kd")) {
        to->has_diffuse |= read_color(reader, key, to->diffuse);
    } else if (stoa_same_name(key, "Ke")) {
        read_color(reader, key, to->emitted);
    } else if (stoa_same_name(key, "d") || stoa_same_name(key, "Tr")) {
        if (!strncmp(reader->rest, "-halo", 5))
            stoa__import_leave_out(reader->import, take_word(&reader->rest));
        if (!take_numbers(reader, key[1] ? &to->transparency : &to->dissolve, 1, false))
            warn(reader, key, "needs a number");
    } else if (stoa_same_name(key, "illum")) {
        to->unlit = !strcmp(take_word(&reader->rest), "0");
    } else if (stoa_same_name(key, "map_Kd")) {
        to->color = read_map(reader);
    } else if (stoa_same_name(key, "map_d")) {
        to->opacity = read_map(reader);
    } else {
        to->has_emissive_map |= stoa_same_name(key, "map_Ke");
        note_left_out(reader, key);
    }
}

// Cuts the next line off a text, and trims it. A backslash at its end joins the next one on.
static char *take_line(char **text, size_t *line_number) {
    char *line = *text, *end = line;
    for (;; *end++ = ' ') {
        end += strcspn(end, "\r\n");
        if (end[0] == '\r' && end[1] == '\n') *end++ = ' ';
        *text = end + (*end != '\0');
        ++*line_number;
        char *last = end;
        while (last > line && strchr(BLANKS, last[-1])) last--;
        if (!*end || last == line || last[-1] != '\\') {
            *last = '\0';
            return line + strspn(line, BLANKS);
        }
        last[-1] = ' ';
    }
}

static bool read_text(mtl_reader *reader, char *text) {
    mtl_library *library = reader->library;
    uint32_t first = library->count;
    for (reader->line_number = 0; *text;) {
        reader->rest = take_line(&text, &reader->line_number);
        const char *key = take_word(&reader->rest);
        if (stoa_same_name(key, "newmtl")) {
            mtl_material fresh = {.name = reader->rest,
                                  .color = no_map(),
                                  .opacity = no_map(),
                                  .dissolve = NAN,
                                  .transparency = NAN};
            if (!stoa__import_check_materials(reader->import, library->count + 1)) return false;
            if (!stoa_array_add(*library, fresh)) return stoa_fail_memory(reader->import->err);
        } else if (library->count > first) {
            read_statement(reader, key, &library->items[library->count - 1]);
        }
    }
    return true;
}

// Returns a copy in UTF-8 that ends in a zero, or NULL if there is no memory.
static char *as_text(stoa_arena *arena, const uint8_t *bytes, size_t size) {
    bool is_big = size > 1 && bytes[0] == 0xfe && bytes[1] == 0xff;
    if (!is_big && !(size > 1 && bytes[0] == 0xff && bytes[1] == 0xfe)) {
        size_t skip = stoa_utf8_bom_size(bytes, size);
        char *text = stoa_arena_zeroed(arena, size + 1, 1);
        if (text && size) memcpy(text, bytes + skip, size - skip);
        return text;
    }
    char *text = stoa_arena_zeroed(arena, size, 2), *to = text; // From UTF-16.
    for (size_t i = 2; text && i + 1 < size; i += 2)
        to += stoa_utf8_put((uint32_t)bytes[i + !is_big] << 8 | bytes[i + is_big], to);
    return text;
}

// Returns false only for a failure of the whole model. A missing file fills `why`.
static bool read_library(mtl_reader *reader, const char *name, stoa_error *why) {
    stoa__import *import = reader->import;
    *why = (stoa_error){0};
    for (size_t i = 0; i < reader->file_count; i++)
        if (!strcmp(reader->files[i], name)) return true;
    if (reader->file_count == MAX_LIBRARIES)
        return stoa_fail(import->err, STOA_ERR_LIMIT, "it names over %d material libraries",
                         MAX_LIBRARIES);
    reader->file = reader->files[reader->file_count++] =
        stoa_arena_print(&import->scratch, "%s", name);
    if (!reader->file) return stoa_fail_memory(import->err);
    const void *bytes;
    size_t size;
    if (!stoa__import_read_beside(import, name, &bytes, &size, why)) return true;
    why->code = STOA_OK;
    char *text = as_text(&import->scratch, bytes, size);
    return text ? read_text(reader, text) : stoa_fail_memory(import->err);
}

// What follows `mtllib` is one name with spaces, or else several. Failing those, the library is
// taken to have been renamed along with the model.
static bool read_libraries(mtl_reader *reader, char *names) {
    stoa__import *import = reader->import;
    stoa_error whole, part;
    if (!read_library(reader, names, &whole)) return false;
    if (!whole.code) return true;
    uint32_t before = reader->library->count;
    const char *lost = NULL;
    while (*names) {
        const char *name = take_word(&names);
        if (!read_library(reader, name, &part)) return false;
        if (part.code) lost = name;
    }
    if (reader->library->count > before) {
        if (lost) stoa__import_warn(import, "its material library %s is missing", lost);
        return true;
    }
    const char *model = stoa__file_name(import->desc->path);
    const char *own = stoa_arena_print(&import->scratch, "%.*smtl", (int)strlen(model) - 3, model);
    if (own && !read_library(reader, own, &part)) return false;
    if (reader->library->count == before) stoa__import_warn(import, "%s", whole.message);
    return true;
}

bool stoa__mtl_read_all(stoa__import *import, const char *obj, size_t size, mtl_library *library) {
    mtl_reader reader = {.import = import, .library = library};
    char *text = as_text(&import->scratch, (const uint8_t *)obj, size);
    if (!text) return stoa_fail_memory(import->err);
    for (size_t line_number = 0; *text;) {
        char *rest = take_line(&text, &line_number);
        if (!strcmp(take_word(&rest), "mtllib") && *rest && !read_libraries(&reader, rest))
            return false;
    }
    return true;
}

static bool lie_alike(const texture_map *a, const texture_map *b) {
    return a->offset[0] == b->offset[0] && a->offset[1] == b->offset[1] &&
           a->scale[0] == b->scale[0] && a->scale[1] == b->scale[1] && a->clamps == b->clamps;
}

// `d` wins over its opposite, `Tr`. Some programs write "Tr 1" for what is opaque.
static float opacity_of(stoa__import *import, const mtl_material *from) {
    if (!isnan(from->dissolve)) return from->dissolve;
    if (from->transparency >= 1)
        stoa__import_warn(import, "material %s: \"Tr 1\" is taken to mean opaque", from->name);
    return from->transparency < 1 ? 1 - from->transparency : 1;
}

static void describe(stoa__import *import, const mtl_material *from, stoa__material *to) {
    const texture_map *placed = from->color.image.name ? &from->color : &from->opacity;
    if (from->opacity.image.name && !lie_alike(placed, &from->opacity))
        stoa__import_leave_out(import, "a map_d whose -o, -s or -clamp is not its map_Kd's");
    to->texture = (stoa__texture_recipe){.color = from->color.image,
                                         .opacity = from->opacity.image,
                                         .channel = from->opacity.channel};
    // An OBJ's v runs up.
    to->uv_map = (stoa__uv_map){.origin = {placed->offset[0], 1 - placed->offset[1]},
                                .per_u = {placed->scale[0], 0},
                                .per_v = {0, -placed->scale[1]}};
    to->wrap_u = to->wrap_v = placed->clamps ? STOA_WRAP_CLAMP : STOA_WRAP_REPEAT;
    // Beside a texture, exporters write whatever grey their program shows without one.
    const float *given = from->diffuse;
    if (from->color.image.name && given[0] == given[1] && given[1] == given[2])
        to->color = (vec4){1, 1, 1, 1};
    else if (from->has_diffuse)
        to->color = (vec4){given[0], given[1], given[2], 1};
    to->color[3] = opacity_of(import, from);
    if (to->color[3] < 1 || from->opacity.image.name) to->alpha_mode = STOA__BLEND;
    if (!from->has_emissive_map)
        to->emitted = (stoa_rgb){from->emitted[0], from->emitted[1], from->emitted[2]};
    to->unlit = from->unlit;
}

void stoa__mtl_describe(stoa__import *import, const mtl_library *library, const char *name,
                        bool may_lack, stoa__material *material) {
    for (uint32_t i = library->count; i--;) {
        if (strcmp(library->items[i].name, name) != 0) continue;
        describe(import, &library->items[i], material);
        return;
    }
    if (library->count && !may_lack)
        stoa__import_warn(import, "no library has its material %s", name);
}
