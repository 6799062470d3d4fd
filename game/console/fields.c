// list, get and set: any component or singleton, by its field list.
#include "console/console.h"

#include <stoa/components.h>
#include <stoa/inspect.h>
#include <stoa/space.h>
#include <stoa/text.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_LISTED = 200
};

// What "ENTITY COMPONENT.FIELD" names.
typedef struct target {
    stoa_entity entity; // None for a singleton.
    const stoa_type *type;
    const stoa_field *field; // NULL for all of them.
} target;

stoa_yaml *parse_typed(const char *text, stoa_error *err) {
    stoa_yaml *document = stoa_yaml_parse(TYPED_YAML, text, strlen(text), err);
    if (!document) forget_typed_place(err);
    return document;
}

bool forget_typed_place(stoa_error *err) {
    if (strncmp(err->message, TYPED_YAML, strlen(TYPED_YAML)) != 0) return false;
    const char *rest = err->message + strlen(TYPED_YAML);
    rest += strspn(rest, ":0123456789");
    rest += *rest == ' ';
    memmove(err->message, rest, strlen(rest) + 1);
    return false;
}

bool find_entity(const session *game, const char *name, stoa_entity *entity, stoa_error *err) {
    *entity = (stoa_entity){0};
    if (stoa_same_name(name, "world") || stoa_same_name(name, "none")) return true;
    if (stoa_same_name(name, "player"))
        *entity = find_player_in_slot(game->world, game->start.slot);
    else if (stoa_same_name(name, "last"))
        *entity = game->last_spawned;
    else if (!stoa_entity_named(name, entity))
        return stoa_fail(err, STOA_ERR_USAGE,
                         "\"%s\" is not player, last, world or an id from `list COMPONENT`", name);
    return stoa_alive(game->world, *entity) ||
           stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no entity %s", name);
}

static stoa_type_role role_for(stoa_entity entity) {
    return entity.bits ? STOA_ROLE_COMPONENT : STOA_ROLE_SINGLETON;
}

// By the part of the path before any dot.
static const stoa_type *type_in(const stoa_world *world, const char *path) {
    char name[STOA_CONSOLE_LINE_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(path, "."), path);
    return stoa_world_find_type(world, name);
}

static bool find_target(const session *game, const stoa_words *words, target *found,
                        stoa_error *err) {
    const char *path = words->word[2], *dot = strchr(path, '.');
    *found = (target){0};
    if (!find_entity(game, words->word[1], &found->entity, err)) return false;
    if (!*path) return true;
    found->type = type_in(game->world, path);
    if (!found->type || found->type->role != role_for(found->entity))
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no %s \"%.*s\"",
                         found->entity.bits ? "component" : "singleton", (int)strcspn(path, "."),
                         path);
    return !dot || (found->field = stoa_type_field(found->type, dot + 1)) ||
           stoa_fail(err, STOA_ERR_NOT_FOUND, "%s has no field \"%s\"", stoa_type_name(found->type),
                     dot + 1);
}

static const void *value_of(const stoa_world *world, stoa_entity entity, const stoa_type *type) {
    if (type->role != role_for(entity)) return NULL;
    return entity.bits ? stoa_scope_read(stoa_scope_of(world), entity, type)
                       : stoa_scope_read_all(stoa_scope_of(world), type, NULL);
}

static bool print_value(const session *game, const char *label, const target *shown,
                        stoa_error *err) {
    const void *value = value_of(game->world, shown->entity, shown->type);
    stoa_arena arena = {0};
    const char *text =
        shown->field ? stoa_field_text(game->world, shown->field, value, &arena) : "";
    for (const stoa_field *field = shown->field ? NULL : shown->type->fields;
         text && field && field->name; field++) {
        const char *next = stoa_field_text(game->world, field, value, &arena);
        text = next ? stoa_arena_print(&arena, "%s%s%s: %s", text, *text ? ", " : "", field->name,
                                       next)
                    : NULL;
    }
    if (text) stoa_console_print(game->console, shown->field ? "%s: %s" : "%s: {%s}", label, text);
    stoa_arena_release(&arena);
    return text || stoa_fail_memory(err);
}

static bool list_components(const session *game) {
    char text[3 * STOA_CONSOLE_LINE_SIZE] = "";
    const stoa_type *type;
    for (uint32_t i = 0; (type = stoa_world_type(game->world, i)); i++) {
        size_t count = 0, used = strlen(text);
        if (type->role == STOA_ROLE_COMPONENT)
            stoa_scope_read_all(stoa_scope_of(game->world), type, &count);
        if (count)
            snprintf(text + used, sizeof text - used, "%s:%zu  ", stoa_type_name(type), count);
    }
    stoa_console_print(game->console, "%s\n%zu entities", text, stoa_world_entities(game->world));
    return true;
}

bool list_entities(const session *game, const stoa_words *words, stoa_error *err) {
    if (words->count == 1) return list_components(game);
    const stoa_type *type = stoa_world_find_type(game->world, words->word[1]);
    if (!type || type->role != STOA_ROLE_COMPONENT)
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no component \"%s\"", words->word[1]);
    size_t count = 0;
    const stoa_type *const wanted[] = {type, NULL};
    for (stoa_query query = stoa_scope_query(stoa_scope_of(game->world), wanted);
         stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (count++ < MOST_LISTED && !print_value(game, stoa_entity_name(query.ids[i]).text,
                                                      &(target){query.ids[i], type, NULL}, err))
                return false;
    stoa_console_print(game->console, "%zu with %s%s", count, stoa_type_name(type),
                       count > MOST_LISTED ? "; the first are shown" : "");
    return true;
}

bool show_fields(const session *game, const stoa_words *words, stoa_error *err) {
    target shown;
    if (!find_target(game, words, &shown, err)) return false;
    if (shown.type)
        return value_of(game->world, shown.entity, shown.type)
                   ? print_value(game, words->word[2], &shown, err)
                   : stoa_fail(err, STOA_ERR_NOT_FOUND, "%s has no %s", words->word[1],
                               stoa_type_name(shown.type));
    for (uint32_t i = 0; (shown.type = stoa_world_type(game->world, i)); i++)
        if (value_of(game->world, shown.entity, shown.type) &&
            !print_value(game, stoa_type_name(shown.type), &shown, err))
            return false;
    return true;
}

// YAML has no way to name an entity.
static bool read_entity(const session *game, const stoa_field *field, const char *name, char *value,
                        stoa_error *err) {
    stoa_entity entity;
    if (!find_entity(game, name, &entity, err)) return false;
    memcpy(value + field->offset, &entity, sizeof entity);
    return true;
}

static bool read_value(const session *game, const target *aim, const stoa_words *words, void *value,
                       stoa_error *err) {
    const stoa_field *field = aim->field;
    if (field && words->count < 4)
        return stoa_fail(err, STOA_ERR_USAGE, "%s needs a value", words->word[2]);
    if (field && field->kind == STOA_FIELD_ENTITY && field->size == sizeof(stoa_entity))
        return read_entity(game, field, words->word[3], value, err);
    char text[2 * STOA_CONSOLE_LINE_SIZE];
    snprintf(text, sizeof text, "%s%s%s", field ? field->name : "", field ? ": " : "",
             words->rest[3]);
    stoa_yaml *document = parse_typed(text, err);
    bool read = document && (stoa_world_read_yaml(game->world, aim->type, stoa_yaml_root(document),
                                                  value, err) ||
                             forget_typed_place(err));
    stoa_yaml_destroy(document);
    return read;
}

// A position's sector follows its point, unless the one that it has holds the point.
static bool settle(const session *game, stoa_position *position, stoa_error *err) {
    const stoa_level *level = game->map->level;
    stoa_vec3 at = position->at;
    if (position->sector >= stoa_level_sector_count(level) ||
        !stoa_sector_contains(level, position->sector, (stoa_vec2){at.x, at.y}))
        position->sector = stoa_space_sector_at(stoa_level_at_rest(level), at);
    return (position->sector != STOA_NONE && fabsf(at.z) <= STOA_LEVEL_MAX_COORDINATE) ||
           stoa_fail(err, STOA_ERR_USAGE, "that is outside the level");
}

bool change_fields(session *game, const stoa_words *words, stoa_error *err) {
    target aim;
    if (!find_target(game, words, &aim, err)) return false;
    if (!aim.type) return stoa_fail(err, STOA_ERR_USAGE, "set needs a component");
    const void *old = value_of(game->world, aim.entity, aim.type);
    if (!old && aim.type == stoa_type_of(stoa_sector_state))
        return stoa_fail(err, STOA_ERR_USAGE, "only the level's sectors have a sector_state");
    void *value = malloc(aim.type->size);
    if (!value) return stoa_fail_memory(err);
    if (old)
        memcpy(value, old, aim.type->size);
    else
        stoa_type_defaults(aim.type, value);
    bool valid = read_value(game, &aim, words, value, err) &&
                 (aim.type != stoa_type_of(stoa_position) || settle(game, value, err));
    stoa_scope *scope = stoa_scope_of(game->world);
    if (valid && aim.entity.bits) stoa_scope_add(scope, aim.entity, aim.type, value);
    if (valid && !aim.entity.bits)
        memcpy(stoa_scope_write_all(scope, aim.type, NULL), value, aim.type->size);
    free(value);
    return valid && stoa_world_check(game->world, err) &&
           print_value(game, words->word[2], &aim, err);
}

static void offer_types(const stoa_world *world, stoa_type_role role, stoa_completions *offers) {
    const stoa_type *type;
    for (uint32_t i = 0; (type = stoa_world_type(world, i)); i++)
        if (type->role == role) stoa_complete(offers, stoa_type_name(type));
}

void offer_components(const stoa_world *world, stoa_completions *offers) {
    offer_types(world, STOA_ROLE_COMPONENT, offers);
}

void offer_entities_and_fields(const stoa_world *world, const stoa_words *words,
                               stoa_completions *offers) {
    static const char *const entities[] = {"player", "last", "world"};
    for (size_t i = 0; words->count == 2 && i < sizeof entities / sizeof *entities; i++)
        stoa_complete(offers, entities[i]);
    if (words->count != 3) return;
    const stoa_type *type = strchr(words->word[2], '.') ? type_in(world, words->word[2]) : NULL;
    if (!type)
        offer_types(world,
                    stoa_same_name(words->word[1], "world") ? STOA_ROLE_SINGLETON
                                                            : STOA_ROLE_COMPONENT,
                    offers);
    for (const stoa_field *field = type ? type->fields : NULL; field && field->name; field++) {
        char path[256];
        snprintf(path, sizeof path, "%s.%s", stoa_type_name(type), field->name);
        stoa_complete(offers, path);
    }
}
