// The `give` command.
#include "console/console.h"

#include <stoa/private/pickups.h>
#include <stoa/text.h>

#include <stdio.h>
#include <string.h>

#define ALL_KEYS (2 * STOA_RED_SKULL - 1)

static const char *const kinds[] = {"all", "health", "armor", "ammo", "keys", "weapons", NULL};

static bool asks_for(const char *what, const char *kind) {
    return stoa_same_name(what, kind) || stoa_same_name(what, "all");
}

// The most of that kind that a player could come by.
static stoa_gift plenty(const char *what) {
    stoa_gift given = {.keys = asks_for(what, "keys") ? ALL_KEYS : 0};
    if (asks_for(what, "health")) given.health = INT16_MAX;
    if (asks_for(what, "armor")) {
        given.armor = 200;
        given.absorbs = 0.5f;
    }
    for (size_t i = 0; i < STOA_AMMO_KINDS && asks_for(what, "ammo"); i++)
        given.ammo[i] = INT16_MAX;
    return given;
}

// Phase 1 has no pictures of the double shotgun.
static bool is_in_packs(const stoa_actor_library *library, const stoa_actor *weapon) {
    const char *pose = library->frames[weapon->first_frame].pose_name;
    int length = (int)strlen(pose) - 1;
    char sprite[256];
    if (length < 0) return true;
    snprintf(sprite, sizeof sprite, "%.*s", length, pose);
    return stoa_art_sprite(library->art, sprite, pose[length], NULL);
}

static bool add_weapons(stoa_actor_library *library, stoa_gift *given, stoa_error *err) {
    size_t count = 0;
    for (uint32_t i = 1; i < library->actor_count && count < STOA_MAX_WEAPONS; i++) {
        stoa_actor *kind = &library->actors[i];
        if (!kind->is_weapon || stoa_weapons_named(library, kind->name) != kind ||
            !is_in_packs(library, kind))
            continue;
        if (!stoa_actor_prepare(library, kind, err)) return false;
        given->weapons[count++] = kind;
    }
    return true;
}

static bool find_gift(stoa_actor_library *library, const char *what, stoa_gift *given,
                      stoa_error *err) {
    for (const char *const *kind = kinds; *kind; kind++) {
        if (!stoa_same_name(what, *kind)) continue;
        *given = plenty(what);
        return !asks_for(what, "weapons") || add_weapons(library, given, err);
    }
    stoa_actor *item = stoa_actors_named(library, what);
    if (!item || !item->gives)
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no item \"%s\"; Tab lists them", what);
    *given = *item->gives;
    return stoa_actor_prepare(library, item, err);
}

bool give_by_name(stoa_session *game, stoa_entity player, const char *what, stoa_error *err) {
    stoa_gift given;
    if (!find_gift(&game->actors, what, &given, err)) return false;
    stoa_world *world = game->world;
    stoa_recipient to = {
        stoa_write(world, player, stoa_health), stoa_write(world, player, stoa_armor),
        stoa_write(world, player, stoa_inventory), stoa_write(world, player, stoa_powers),
        stoa_write(world, player, stoa_weapon_state)};
    if (to.health && to.health->points <= 0) return stoa_fail(err, STOA_ERR_USAGE, "you are dead");
    bool of_use = stoa_give(&game->actors, &given, 1, to);
    const stoa_actor *item = stoa_actors_named(&game->actors, what);
    if (item && item->gives) {
        stoa_scope *scope = stoa_scope_of(world);
        of_use |= stoa_is_lock_item(item) && stoa_is_new_item(scope, player, item);
        stoa_note_item(scope, player, item);
    }
    stoa_console_print(game->console, of_use ? "gave %s" : "no need for %s", what);
    return true;
}

void offer_gifts(const stoa_session *game, stoa_completions *offers) {
    for (const char *const *kind = kinds; *kind; kind++) stoa_complete(offers, *kind);
    for (uint32_t i = 1; i < game->actors.actor_count; i++) {
        const stoa_actor *kind = &game->actors.actors[i];
        if (kind->gives && stoa_actors_named(&game->actors, kind->name) == kind)
            stoa_complete(offers, kind->name);
    }
}
