// Compares what a save or a demo was made with to what is there now.
#include "campaign/kinds.h"
#include "saves/saves.h"

#include <stoa/digest.h>
#include <stoa/private/packs.h>
#include <stoa/text.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    NAMES_SIZE = sizeof((stoa_scenario *)0)->pack_names
};

// A digest for each name.
typedef struct pack_list {
    uint64_t names[NAMES_SIZE / 2];
    uint32_t count;
} pack_list;

// A folder "mod/" and its archive "MOD.pk3" are one pack.
static uint64_t digest_name(const char *name, size_t length) {
    static const char *const extensions[] = {".wad", ".pk3", ".zip", ".grp"};
    char stem[NAMES_SIZE];
    while (length && name[length - 1] == '/') length--;
    snprintf(stem, sizeof stem, "%.*s", (int)length, name);
    char *dot = strrchr(stem, '.');
    for (size_t i = 0; dot && i < sizeof extensions / sizeof *extensions; i++)
        if (stoa_same_name(dot, extensions[i])) *dot = '\0';
    return stoa_name_digest(0, stem);
}

static pack_list list_packs(const char *names) {
    pack_list list = {.count = 0};
    while (*names) {
        const char *comma = strstr(names, ", ");
        size_t length = comma ? (size_t)(comma - names) : strlen(names);
        list.names[list.count++] = digest_name(names, length);
        names += length + (comma ? strlen(", ") : 0);
    }
    return list;
}

static bool holds(const pack_list *list, uint64_t name) {
    for (uint32_t i = 0; i < list->count; i++)
        if (list->names[i] == name) return true;
    return false;
}

uint64_t pack_names_digest(const char *names) {
    pack_list list = list_packs(names);
    uint64_t digest = 0;
    for (uint32_t i = 0; i < list.count; i++) digest = stoa_name_digest(digest + list.names[i], "");
    return digest;
}

bool has_same_packs(const stoa_scenario *made, const content *stack) {
    return pack_names_digest(made->pack_names) == pack_names_digest(stack->names);
}

bool has_more_packs(const stoa_scenario *made, const content *stack) {
    return list_packs(stack->names).count > list_packs(made->pack_names).count;
}

// By the stack's numbers, in which the built-in pack is 0.
static bool supplies_level(const stoa_session *game, uint32_t pack) {
    const stoa_packs *packs = game->stack.packs;
    uint32_t index;
    if (!game->kind->maps && stoa_packs_find_map(packs, game->start.map, &index, NULL) &&
        stoa_packs_map(packs, index).pack == pack)
        return true;
    bool has_own_actors = false;
    for (uint32_t i = 1; i < game->actors.actor_count; i++)
        has_own_actors |= game->actors.actors[i].ready && !game->actors.actors[i].built_in;
    return has_own_actors && pack >= game->stack.first_module;
}

bool has_every_pack(const stoa_scenario *made, const stoa_session *game) {
    pack_list then = list_packs(made->pack_names), now = list_packs(game->stack.names);
    for (uint32_t i = 0; i < then.count; i++) {
        bool is_renamed =
            i < now.count && !holds(&then, now.names[i]) && supplies_level(game, i + 1);
        if (!is_renamed && !holds(&now, then.names[i])) return false;
    }
    return true;
}

bool refuse_other_packs(const stoa_scenario *made, const content *stack, stoa_error *err) {
    return stoa_fail(err, STOA_ERR_BAD_DATA,
                     "it was made with %s, but this is %s; give the same --iwad and --file",
                     made->pack_names, stack->names);
}

bool open_noted_level(stoa_session *game, const stoa_scenario *made, const stoa_save *save,
                      stoa_error *err) {
    if (session_open_level(game, save, err)) return true;
    if (err->code == STOA_ERR_NOT_FOUND && !has_same_packs(made, &game->stack))
        refuse_other_packs(made, &game->stack, err);
    return false;
}

// This reads every byte of the packs.
static bool compare_bytes(const stoa_scenario *made, const stoa_session *game, origin_match *match,
                          stoa_error *err) {
    uint64_t bits;
    if (!stoa_packs_fingerprint(game->stack.packs, &bits, err)) return false;
    char fingerprint[sizeof made->fingerprint];
    snprintf(fingerprint, sizeof fingerprint, "%016" PRIx64, bits);
    *match = strcmp(made->fingerprint, fingerprint) ? ORIGIN_OTHER_BYTES : ORIGIN_SAME;
    return true;
}

bool compare_origin(const stoa_scenario *made, const stoa_session *game, origin_match *match,
                    stoa_error *err) {
    if (!made->map_digest) return compare_bytes(made, game, match, err);
    *match = made->map_digest != game->start.map_digest         ? ORIGIN_OTHER_MAP
             : made->actors_digest != game->start.actors_digest ? ORIGIN_OTHER_ACTORS
                                                                : ORIGIN_SAME;
    return true;
}
