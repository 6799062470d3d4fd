#include "sound/sound_names.h"

#include "scanner.h"

#include <stdlib.h>

enum {
    MAX_BYTES = 16 << 20, // In all. The rest are passed over.
    MAX_ALIASES = 16,     // That lead from one to the next.
};

struct sound_name {
    const char *meaning;
    bool is_alias; // The meaning is another name.
};

static bool add(sound_names *names, const char *name, const char *meaning, bool is_alias) {
    return name && meaning && stoa__name_put(&names->numbers, 0, name, names->all.count) &&
           stoa_array_add(names->all, (struct sound_name){meaning, is_alias});
}

// Each line is NAME LUMP, or a command. `$alias NAME OTHER` and `$random NAME { OTHER` are alike.
static bool read_text(sound_names *names, byte_span text, stoa_arena *arena) {
    scanner scan;
    for (stoa__scan_begin_lenient(&scan, text); scan.kind != TOKEN_END && scan.kind != TOKEN_BAD;) {
        uint32_t line = scan.line;
        bool is_alias = stoa__scan_word(&scan, "$alias") || stoa__scan_word(&scan, "$random");
        if (stoa__scan_at_name(&scan) && *scan.text != '$') {
            const char *name = stoa_arena_print(arena, "%s", scan.text);
            stoa__scan_next(&scan);
            if (!stoa__scan_mark(&scan, '{')) stoa__scan_mark(&scan, '=');
            if (stoa__scan_at_name(&scan) && (is_alias || scan.line == line) &&
                !add(names, name, stoa_arena_print(arena, "%s", scan.text), is_alias))
                return false;
            if (is_alias) line = scan.line;
        }
        while (scan.line == line && scan.kind != TOKEN_END && scan.kind != TOKEN_BAD)
            stoa__scan_next(&scan);
    }
    return true;
}

bool stoa__read_sound_names(const stoa_packs *packs, stoa_arena *arena, sound_names *names) {
    bool read = add(names, "switches/normbutn", "swtchn", false) &&
                add(names, "switches/exitbutn", "swtchx", false);
    size_t room = MAX_BYTES;
    for (uint32_t p = 0; p < packs->all.count; p++) {
        const pack *from = packs->all.items[p];
        for (uint32_t i = 0; read && i < from->entries.count; i++) {
            const pack_entry *entry = &from->entries.items[i];
            if (!stoa__is_text_named(entry, "SNDINFO") || entry->bytes.size > room) continue;
            room -= entry->bytes.size;
            byte_span text;
            stoa_error fault;
            read = stoa__entry_peek(from, entry, arena, &text, &fault)
                       ? read_text(names, text, arena)
                       : fault.code != STOA_ERR_MEMORY;
        }
    }
    return read;
}

void stoa__sound_names_release(sound_names *names) {
    stoa__name_table_release(&names->numbers);
    free(names->all.items);
    *names = (sound_names){0};
}

const char *stoa__sound_named(const sound_names *names, const char *name) {
    for (int step = 0; step < MAX_ALIASES; step++) {
        uint32_t number = stoa__name_get(&names->numbers, 0, name);
        if (number == STOA_NONE) return NULL;
        name = names->all.items[number].meaning;
        if (!names->all.items[number].is_alias) return name;
    }
    return NULL;
}
