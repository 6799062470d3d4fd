#include <stoa/map.h>
#include <stoa/utf8.h>
#include <stoa/yaml.h>

#include <stdio.h>
#include <string.h>

enum {
    NOTE_BYTES = sizeof((stoa_error *)0)->message
};

// Notes quote names from files, which may hold anything.
static void make_printable(char *text) {
    for (const char *next = text; *next;) {
        char *start = text + (next - text);
        uint32_t character = stoa_utf8_next(&next);
        if (character < ' ' || (character >= 0x7f && character < 0xa0) ||
            character == STOA_REPLACEMENT_CHARACTER)
            memset(start, '?', (size_t)(next - start));
    }
}

// A note that finds no memory is lost, and the map is none the worse.
__attribute__((format(printf, 3, 0))) static void add_note(stoa_map *map, stoa_map_notes *notes,
                                                           const char *format, va_list arguments) {
    if (notes->count > STOA_MAP_MAX_NOTES) return;
    char text[NOTE_BYTES];
    vsnprintf(text, sizeof text, format, arguments);
    make_printable(text);
    for (uint32_t i = 0; i < notes->count; i++)
        if (strcmp(notes->lines[i], text) == 0) return;
    if (!notes->capacity) {
        const char **lines = stoa_arena_take(&map->arena, STOA_MAP_MAX_NOTES + 1, sizeof *lines);
        if (!lines) return;
        for (uint32_t i = 0; i < notes->count; i++) lines[i] = notes->lines[i];
        notes->lines = lines;
        notes->capacity = STOA_MAP_MAX_NOTES + 1;
    }
    const char *line = notes->count == STOA_MAP_MAX_NOTES
                           ? "the rest are left out"
                           : stoa_arena_print(&map->arena, "%s", text);
    if (line) notes->lines[notes->count++] = line;
}

void stoa_map_warn(stoa_map *map, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(map, &map->warnings, format, arguments);
    va_end(arguments);
}

void stoa_map_unsupported(stoa_map *map, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(map, &map->unsupported, format, arguments);
    va_end(arguments);
}

void stoa_map_note(stoa_map *map, stoa_map_notes *notes, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(map, notes, format, arguments);
    va_end(arguments);
}

void stoa_map_warn_at(stoa_map *map, const stoa_yaml_node *node, const char *format, ...) {
    char reason[NOTE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    stoa_error placed;
    stoa_yaml_fail(node, &placed, "%s", reason);
    stoa_map_warn(map, "%s", placed.message);
}
