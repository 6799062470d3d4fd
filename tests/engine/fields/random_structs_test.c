// Random structs change at random between saving and loading. A model, which knows where each field
// came from, says what must load and what must be noted.
#include "sampling.h"
#include "shown.h"

enum {
    MOST_MEMBERS = 7,
    MOST_NAMES = 6,
    SHORT_TEXT = 4,
    ROWS = 3,
};

typedef enum sort {
    NUMBER,
    TEXT,
    STRUCT,
    VECTOR,
    ENUM,
    SORTS
} sort;
typedef enum plurality {
    ONE,
    ARRAY,
    LIST
} plurality;

typedef struct member member;
struct member {
    const member *origin; // What a save has for it, if anything.
    const char *name, *formerly;
    sort sort;
    plurality plurality;
    uint32_t length;
    uint32_t variant; // Of a number, its kind; of a text, its room; of a vector, its width.
    stoa_enum_name names[MOST_NAMES + 1];
    member *members[MOST_MEMBERS];
    uint32_t member_count;
};

static const struct {
    stoa_field_kind kind;
    int low, high; // As far as the values that are saved go.
} numbers[] = {{STOA_FIELD_INT8, -128, 127},  {STOA_FIELD_UINT8, 0, 255},
               {STOA_FIELD_INT16, -999, 999}, {STOA_FIELD_UINT32, 0, 999},
               {STOA_FIELD_INT64, -999, 999}, {STOA_FIELD_FLOAT, -999, 999},
               {STOA_FIELD_DOUBLE, -999, 999}};

static test_random dice;
static stoa_arena arena;
static FILE *out;
static char expected_notes[1 << 16]; // Lines of a kind and a path.

static uint32_t roll(uint32_t bound) {
    return test_below(&dice, bound);
}

static const char *new_name(void) {
    static uint32_t made;
    return stoa_arena_print(&arena, "n%u", made++);
}

static member *new_member(int depth);

static void choose_variant(member *it) {
    it->variant = it->sort == NUMBER ? roll(sizeof numbers / sizeof *numbers)
                  : it->sort == TEXT ? (uint32_t[]){0, SHORT_TEXT, 16}[roll(3)]
                                     : 2 + roll(2);
}

static void choose_sort(member *it, sort chosen, int depth) {
    it->sort = chosen == STRUCT && depth > 2 ? NUMBER : chosen;
    choose_variant(it);
    for (it->member_count = 0; it->sort == STRUCT && it->member_count < 1 + roll(4);)
        it->members[it->member_count++] = new_member(depth + 1);
}

static void choose_plurality(member *it) {
    it->plurality = roll(2) ? ONE : roll(2) ? ARRAY : LIST;
    it->length = 1 + roll(3);
}

static member *new_member(int depth) {
    member *it = stoa_arena_zeroed(&arena, 1, sizeof *it);
    it->name = new_name();
    choose_plurality(it);
    choose_sort(it, depth ? roll(SORTS) : STRUCT, depth);
    for (uint32_t i = 0; i < 4; i++)
        it->names[i] = (stoa_enum_name){.name = new_name(), .value = i};
    return it;
}

// Renames, inserts and removes values, and numbers them afresh.
static void change_names(member *it) {
    stoa_enum_name old[4];
    memcpy(old, it->names, sizeof old);
    memset(it->names, 0, sizeof it->names);
    uint32_t count = 0, inserted = roll(4), removed = roll(8);
    for (uint32_t i = 0; i < 4; i++) {
        if (i == inserted) it->names[count++].name = new_name();
        if (i == removed) continue;
        it->names[count++] =
            roll(4) ? old[i] : (stoa_enum_name){.name = new_name(), .formerly = old[i].name};
    }
    for (uint32_t i = 0; i < count; i++) it->names[i].value = i;
}

static member *changed(const member *old, int depth) {
    member *it = stoa_arena_copy(&arena, old, 1, sizeof *it);
    it->origin = old;
    it->member_count = 0;
    for (uint32_t i = 0; i < old->member_count; i++)
        if (roll(8)) it->members[it->member_count++] = changed(old->members[i], depth + 1);
    if (it->sort == STRUCT && (!it->member_count || !roll(4)))
        it->members[it->member_count++] = new_member(depth + 1);
    for (uint32_t i = 1; i < it->member_count; i++) {
        uint32_t other = roll(i + 1);
        member *held = it->members[i];
        it->members[i] = it->members[other];
        it->members[other] = held;
    }
    if (!depth) return it;
    if (!roll(6)) it->name = new_name(), it->formerly = old->name;
    if (it->formerly && !roll(3)) it->formerly = NULL, it->origin = NULL;
    if (!roll(3)) choose_variant(it);
    if (!roll(4)) choose_plurality(it);
    if (!roll(2)) change_names(it);
    if (it->sort < VECTOR && !roll(10)) choose_sort(it, roll(VECTOR), depth);
    return it;
}

// A list's strings all grow.
static uint32_t room_of(const member *text) {
    return text->plurality == LIST ? 0 : text->variant;
}

static stoa_type *describe(const member *whole) {
    stoa_field *fields = stoa_arena_zeroed(&arena, MOST_MEMBERS + 1, sizeof *fields);
    for (uint32_t i = 0; i < whole->member_count; i++) {
        const member *it = whole->members[i];
        stoa_field *field = &fields[i];
        *field = (stoa_field){.name = it->name,
                              .formerly = it->formerly,
                              .list = it->plurality == LIST,
                              .length = it->plurality == ARRAY ? it->length : 0};
        switch (it->sort) {
        case NUMBER: field->kind = numbers[it->variant].kind; break;
        case STRUCT: field->kind = STOA_FIELD_STRUCT, field->members = describe(it); break;
        case ENUM: field->kind = STOA_FIELD_UINT8, field->names = it->names; break;
        case VECTOR:
            field->kind = STOA_FIELD_FLOAT;
            field->vector = it->variant == 2 ? STOA_VECTOR_XY : STOA_VECTOR_XYZ;
            break;
        default:
            field->kind = room_of(it) ? STOA_FIELD_STRING : STOA_FIELD_GROWING_STRING;
            field->size = room_of(it) * (field->length ? field->length : 1);
        }
    }
    return stoa_arena_copy(&arena, &(stoa_type){.name = "t", .fields = fields}, 1,
                           sizeof(stoa_type));
}

// A saved value is no more than a seed, from which each of its parts has another.
typedef struct saved {
    const member *as; // NULL if there is none, so that the defaults are expected.
    uint64_t seed;
} saved;

static uint64_t part_seed(uint64_t seed, uint64_t part) {
    return test_bits(&(test_random){seed * 31 + part});
}

static void note(stoa_load_note_kind kind, const char *path, const char *more) {
    const char *line = stoa_arena_print(&arena, "%d %s%s\n", kind, path, more);
    size_t used = strlen(expected_notes);
    if (!strstr(expected_notes, line))
        snprintf(expected_notes + used, sizeof expected_notes - used, "%s", line);
}

static void model_number(const member *it, saved from, const char *path) {
    int number = 0;
    if (from.as) {
        int low = numbers[from.as->variant].low, high = numbers[from.as->variant].high;
        number = low + (int)(from.seed % (uint64_t)(high - low + 1));
    }
    bool fits = number >= numbers[it->variant].low && number <= numbers[it->variant].high;
    if (!fits) note(STOA_LOAD_RESET, path, "");
    fprintf(out, "%d", fits ? number : 0);
}

static void model_text(const member *it, saved from, const char *path) {
    uint32_t length =
        from.as ? (uint32_t)(from.seed % (room_of(from.as) ? room_of(from.as) : 20)) : 0;
    bool fits = !room_of(it) || length < room_of(it);
    if (!fits) note(STOA_LOAD_RESET, path, "");
    fprintf(out, "\"%.*s\"", fits ? (int)length : 0, &"abcdefghijklmnopqrstuvwxyz"[from.seed % 5]);
}

static void model_vector(const member *it, saved from, const char *path) {
    uint32_t width = from.as ? from.as->variant : 0;
    for (uint32_t i = 0; i < it->variant; i++)
        fprintf(out, "%s%d", i ? ", " : "[", i < width ? (int)(part_seed(from.seed, i) % 100) : 0);
    fputc(']', out);
    if (from.as && width < it->variant) note(STOA_LOAD_ADDED, path, ".z");
    if (width > it->variant) note(STOA_LOAD_DROPPED, path, "");
}

static void model_enum(const member *it, saved from, const char *path) {
    const char *was = from.as ? from.as->names[from.seed % 4].name : NULL, *now = NULL;
    for (const stoa_enum_name *at = it->names; was && at->name; at++)
        if (at->name == was || at->formerly == was) now = at->name;
    if (was && !now) note(STOA_LOAD_RESET, path, "");
    fputs(now ? now : it->names[0].name, out);
}

static void model_member(const member *it, saved from, const char *path);

static void model_struct(const member *it, saved from, const char *path) {
    bool is_kept[MOST_MEMBERS] = {0};
    for (uint32_t i = 0; i < it->member_count; i++) {
        const member *part = it->members[i];
        saved old = {0};
        for (uint32_t k = 0; from.as && k < from.as->member_count; k++) {
            if (from.as->members[k] != (it == from.as ? part : part->origin)) continue;
            old = (saved){from.as->members[k], part_seed(from.seed, k)};
            is_kept[k] = true;
        }
        const char *inner = stoa_arena_print(&arena, "%s.%s", path, part->name);
        if (from.as && !old.as) note(STOA_LOAD_ADDED, inner, "");
        fprintf(out, "%s%s: ", i ? ", " : "{", part->name);
        model_member(part, old, inner);
    }
    fputc('}', out);
    for (uint32_t k = 0; from.as && k < from.as->member_count; k++)
        if (!is_kept[k])
            note(STOA_LOAD_DROPPED, path,
                 stoa_arena_print(&arena, ".%s", from.as->members[k]->name));
}

static void model_item(const member *it, saved from, const char *path) {
    static void (*const models[])(const member *, saved, const char *) = {[NUMBER] = model_number,
                                                                          [TEXT] = model_text,
                                                                          [STRUCT] = model_struct,
                                                                          [VECTOR] = model_vector,
                                                                          [ENUM] = model_enum};
    if (from.as && from.as->sort != it->sort) {
        note(STOA_LOAD_RESET, path, "");
        from.as = NULL;
    }
    models[it->sort](it, from, path);
}

static void model_member(const member *it, saved from, const char *path) {
    uint32_t had = !from.as                      ? 0
                   : from.as->plurality == ONE   ? 1
                   : from.as->plurality == ARRAY ? from.as->length
                                                 : (uint32_t)(from.seed % 4);
    uint32_t has = it->plurality == ONE ? 1 : it->plurality == ARRAY ? it->length : had;
    const char *inner = it->plurality == ONE ? path : stoa_arena_print(&arena, "%s[]", path);
    if (it->plurality != ONE) fputc('[', out);
    for (uint32_t i = 0; i < has; i++) {
        if (i) fputs(", ", out);
        model_item(it, (saved){i < had ? from.as : NULL, part_seed(from.seed, i)}, inner);
    }
    if (it->plurality != ONE) fputc(']', out);
    if (from.as && has > had) note(STOA_LOAD_ADDED, inner, "");
    if (has < had) note(STOA_LOAD_DROPPED, path, "");
}

// The YAML of what `it` must hold, once it has loaded a value of `old`. Release it with free.
static char *model(const member *it, const member *old, uint64_t seed) {
    char *text;
    size_t size;
    out = open_memstream(&text, &size);
    model_struct(it, (saved){old, seed}, "t");
    fclose(out);
    return text;
}

static void compare_notes(const stoa_world *world, int round) {
    size_t count;
    const stoa_load_note *notes = stoa_world_load_notes(world, &count);
    static char noted[sizeof expected_notes];
    size_t used = 0;
    *noted = '\0';
    for (size_t i = 0; i < count; i++) {
        const char *line = noted + used;
        used += (size_t)snprintf(noted + used, sizeof noted - used, "%d %s\n", notes[i].kind,
                                 notes[i].path);
        cr_assert(strstr(expected_notes, line), "round %d: no cause for %s", round, notes[i].text);
    }
    for (char *line = strtok(expected_notes, "\n"); line; line = strtok(NULL, "\n"))
        cr_assert(strstr(noted, stoa_arena_print(&arena, "%s\n", line)), "round %d: no note %s",
                  round, line);
    *expected_notes = '\0';
}

static void play_round(int round) {
    const member *old = new_member(0), *now = round % 8 ? changed(old, 0) : old;
    stoa_world *before = stoa_world_create(NULL, NULL), *after = stoa_world_create(NULL, NULL);
    const stoa_type *old_type, *type;
    ASSERT_SUCCESS(old_type = stoa_world_define(before, describe(old), NULL, &err));
    ASSERT_SUCCESS(type = stoa_world_define(after, describe(now), NULL, &err));
    stoa_entity ids[ROWS];
    uint64_t seeds[ROWS];
    for (int row = 0; row < ROWS; row++) {
        stoa_scope_add(stoa_scope_of(before), ids[row] = stoa_spawn(before), old_type, NULL);
        char *text = model(old, old, seeds[row] = test_bits(&dice));
        ASSERT_SUCCESS(read_text(before, old_type, text,
                                 stoa_scope_write(stoa_scope_of(before), ids[row], old_type),
                                 &err));
        free(text);
    }
    ASSERT_SUCCESS(reload(before, after, &err));
    if (now == old) cr_assert_eq(stoa_world_hash(after), stoa_world_hash(before));
    stoa_world_destroy(before);
    for (int row = 0; row < ROWS; row++) {
        char *expected = model(now, old, seeds[row]);
        const void *value = stoa_scope_read(stoa_scope_of(after), ids[row], type);
        const char *loaded = stoa_value_yaml(after, stoa_value_of(type, value), &arena);
        cr_assert_str_eq(loaded, expected, "round %d:\n%s\nis not\n%s", round, loaded, expected);
        free(expected);
    }
    compare_notes(after, round);
    stoa_world_destroy(after);
}

Test(random_structs, every_change_loads_as_the_model_says) {
    dice.state = 15;
    for (int round = 0; round < (test_full() ? 100000 : 2000); round++) {
        play_round(round);
        stoa_arena_reset(&arena);
    }
    stoa_arena_release(&arena);
}
