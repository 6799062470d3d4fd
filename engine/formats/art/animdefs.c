// Reads ANIMDEFS:
//
//     flat WATER1 pic 1 tics 8 pic WATER2 rand 4 12
//     texture FALL1 range FALL4 tics 3 oscillate
//     switch LEVER1 on sound switches/lever pic LEVER2 tics 4 pic LEVER3 tics 0
//     warp flat SLIME
//
// A fault is a warning, and loses only the statement that it is in.
#include "art/animations.h"
#include "scanner.h"

#include <stoa/text.h>

#include <math.h>

enum {
    MAX_BYTES = 64 << 20,   // In one pack.
    MAX_STATEMENTS = 65536, // In all.
    MAX_NUMBER = 1 << 24,
};

typedef struct reader {
    stoa_art *art;
    const pack_entry *file;
    size_t bytes; // Read so far.
    scanner scan;
    stoa_error fault;
} reader;

static bool expected(reader *in, const char *wanted) {
    return stoa__scan_fail(&in->scan, wanted, &in->fault);
}

static bool over_limit(reader *in, int limit, const char *what) {
    return stoa_fail(&in->fault, STOA_ERR_LIMIT, "line %u: more than %d %s", in->scan.line, limit,
                     what);
}

static bool read_name(reader *in, const char **name) {
    if (!stoa__scan_at_name(&in->scan)) return expected(in, "a name");
    *name = stoa_arena_print(&in->art->arena, "%s", in->scan.text);
    stoa__scan_next(&in->scan);
    return *name || stoa_fail_memory(&in->fault);
}

static bool read_amount(reader *in, float *amount) {
    double value;
    if (!stoa__scan_number(&in->scan, &value)) return expected(in, "a number");
    *amount = (float)fmin(fmax(value, 0), MAX_NUMBER);
    return true;
}

static bool read_frame(reader *in, animdef_frames *frames) {
    scanner *scan = &in->scan;
    animdef_frame frame = {0};
    float number = 0;
    bool is_number = scan->kind == TOKEN_WORD && !scan->text[strspn(scan->text, "0123456789")];
    if (!(is_number ? read_amount(in, &number) : read_name(in, &frame.name))) return false;
    frame.number = (uint32_t)number;
    bool varies = stoa__scan_word(scan, "rand");
    if (!varies && !stoa__scan_word(scan, "tics")) return expected(in, "\"tics\" or \"rand\"");
    if (!read_amount(in, &frame.least) || (varies && !read_amount(in, &frame.most))) return false;
    frame.most = fmaxf(frame.least, frame.most);
    if (frames->count == ART_MAX_FRAMES) return over_limit(in, ART_MAX_FRAMES, "frames");
    if (in->art->animdef_frames.count == ART_MAX_DEFINED)
        return over_limit(in, ART_MAX_DEFINED, "frames in all");
    if (!frames->count++) frames->first = in->art->animdef_frames.count;
    return stoa_array_add(in->art->animdef_frames, frame) || stoa_fail_memory(&in->fault);
}

// Decals stick to any wall here, and no picture is trimmed.
static bool skip_needless(scanner *scan) {
    return stoa__scan_word(scan, "allowdecals") || stoa__scan_word(scan, "notrim");
}

static bool read_cycle(reader *in, animdef *made) {
    scanner *scan = &in->scan;
    made->optional = stoa__scan_word(scan, "optional");
    if (!read_name(in, &made->name)) return false;
    for (;;) {
        if (stoa__scan_word(scan, "oscillate")) {
            made->oscillates = true;
        } else if (stoa__scan_word(scan, "random")) {
            made->shuffles = true;
        } else if (!made->on.count && stoa__scan_word(scan, "range")) {
            made->kind = ANIMDEF_RANGE;
            if (!read_frame(in, &made->on)) return false;
        } else if (made->kind != ANIMDEF_RANGE && stoa__scan_word(scan, "pic")) {
            if (!read_frame(in, &made->on)) return false;
        } else if (!skip_needless(scan)) {
            return true;
        }
    }
}

static bool read_switch_state(reader *in, animdef_frames *state) {
    *state = (animdef_frames){0};
    for (;;) {
        if (stoa__scan_word(&in->scan, "sound")) {
            if (!read_name(in, &state->sound)) return false;
        } else if (stoa__scan_word(&in->scan, "pic")) {
            if (!read_frame(in, state)) return false;
        } else {
            return state->count || expected(in, "\"pic\"");
        }
    }
}

static bool note_unread(reader *in, const char *what) {
    stoa_art *art = in->art;
    if (art->unsupported.count == STOA_MAP_MAX_NOTES) return true;
    const char *text = stoa_arena_print(&art->arena, "ANIMDEFS's \"%.40s\"", what);
    return (text && stoa_array_add(art->unsupported, text)) || stoa_fail_memory(&in->fault);
}

// A switch for another game is read, and then has no frames.
static bool read_switch(reader *in, animdef *made) {
    scanner *scan = &in->scan;
    double episode;
    bool is_foreign = stoa__scan_word(scan, "heretic") || stoa__scan_word(scan, "hexen") ||
                      stoa__scan_word(scan, "strife");
    if (!is_foreign && !stoa__scan_word(scan, "any") && stoa__scan_word(scan, "doom"))
        stoa__scan_number(scan, &episode);
    made->kind = ANIMDEF_SWITCH;
    if (!read_name(in, &made->name)) return false;
    for (bool read = true;;) {
        if (stoa__scan_word(scan, "on"))
            read = read_switch_state(in, &made->on);
        else if (stoa__scan_word(scan, "off"))
            read = read_switch_state(in, &made->off);
        else if (stoa__scan_word(scan, "quest"))
            read = note_unread(in, "quest");
        else
            break;
        if (!read) return false;
    }
    if (!made->on.count) return expected(in, "\"on\"");
    if (is_foreign) made->on.count = 0;
    return true;
}

static bool read_warp(reader *in, animdef *made) {
    scanner *scan = &in->scan;
    double speed = 1;
    made->kind = ANIMDEF_WARP;
    made->flat = stoa__scan_word(scan, "flat");
    if (!made->flat && !stoa__scan_word(scan, "texture"))
        return expected(in, "\"flat\" or \"texture\"");
    if (!read_name(in, &made->name)) return false;
    stoa__scan_number(scan, &speed);
    made->speed = (float)fmin(fmax(fabs(speed), 0.01), 100);
    skip_needless(scan);
    return true;
}

static bool is_among(const scanner *scan, const char *const *words) {
    for (; scan->kind == TOKEN_WORD && *words; words++)
        if (stoa_same_name(scan->text, *words)) return true;
    return false;
}

static bool at_unread_statement(const scanner *scan) {
    return is_among(scan, (const char *const[]){"cameratexture", "canvastexture", "firetexture",
                                                "animateddoor", "skyoffset", NULL});
}

static void skip_to_statement(scanner *scan) {
    while (
        scan->kind != TOKEN_END && scan->kind != TOKEN_BAD && !at_unread_statement(scan) &&
        !is_among(scan, (const char *const[]){"flat", "texture", "switch", "warp", "warp2", NULL}))
        stoa__scan_next(scan);
}

static bool read_statement(reader *in) {
    scanner *scan = &in->scan;
    if (at_unread_statement(scan)) {
        if (!note_unread(in, scan->text)) return false;
        stoa__scan_next(scan);
        skip_to_statement(scan);
        return true;
    }
    animdef made = {.file = in->file, .line = scan->line};
    made.flat = stoa__scan_word(scan, "flat");
    made.ripples = !made.flat && stoa__scan_word(scan, "warp2");
    bool read = made.ripples                                    ? read_warp(in, &made)
                : made.flat || stoa__scan_word(scan, "texture") ? read_cycle(in, &made)
                : stoa__scan_word(scan, "warp")                 ? read_warp(in, &made)
                : stoa__scan_word(scan, "switch")
                    ? read_switch(in, &made)
                    : expected(in, "\"flat\", \"texture\", \"switch\" or \"warp\"");
    if (!read || (!made.on.count && made.kind != ANIMDEF_WARP)) return read;
    if (in->art->animdefs.count == MAX_STATEMENTS)
        return over_limit(in, MAX_STATEMENTS, "animations and switches");
    return stoa_array_add(in->art->animdefs, made) || stoa_fail_memory(&in->fault);
}

static bool note_fault(reader *in) {
    return in->art->faults.count >= STOA_MAP_MAX_NOTES ||
           stoa__art_note_fault(in->art, in->file, &in->fault);
}

static bool read_file(reader *in, const pack *from) {
    byte_span text;
    in->bytes += in->file->bytes.size;
    stoa_arena_reset(&in->art->scratch);
    if (in->file->bytes.size > MAX_BYTES || in->bytes > MAX_BYTES) {
        stoa_fail(&in->fault, STOA_ERR_LIMIT, "ANIMDEFS comes to more than %d MB", MAX_BYTES >> 20);
        return note_fault(in);
    }
    if (!stoa__entry_bytes(from, in->file, &in->art->scratch, &text, &in->fault))
        return note_fault(in);
    stoa__scan_begin_lenient(&in->scan, text);
    while (in->scan.kind != TOKEN_END) {
        if (read_statement(in)) continue;
        if (!note_fault(in)) return false;
        if (in->scan.kind == TOKEN_BAD) break;
        skip_to_statement(&in->scan);
    }
    return true;
}

bool stoa__read_animdefs(stoa_art *art, const pack *from) {
    reader in = {.art = art};
    for (uint32_t i = 0; i < from->entries.count; i++) {
        in.file = &from->entries.items[i];
        if (stoa__is_text_named(in.file, "ANIMDEFS") && !read_file(&in, from)) return false;
    }
    return true;
}
