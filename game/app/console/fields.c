// list, get and set: any component or singleton, by its field list.
#include "console/console.h"

#include <stoa/components.h>
#include <stoa/inspect.h>
#include <stoa/list.h>
#include <stoa/scope_space.h>
#include <stoa/space.h>
#include <stoa/text.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_LISTED = 200,
    MOST_OFFERED = 100, // Items of one array.
};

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

bool find_entity(const stoa_session *game, const char *name, stoa_entity *entity, stoa_error *err) {
    *entity = (stoa_entity){0};
    if (stoa_same_name(name, "world") || stoa_same_name(name, "none")) return true;
    if (stoa_same_name(name, "player"))
        *entity = stoa_find_player(game->world, game->start.slot);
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

// The target has its entity already.
static bool find_type(const stoa_session *game, const char *path, field_target *found,
                      stoa_error *err) {
    const char *dot = strchr(path, '.');
    found->path = dot ? dot + 1 : "";
    found->type = NULL;
    if (!*path) return true;
    found->type = type_in(game->world, path);
    if (!found->type || found->type->role != role_for(found->entity))
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no %s \"%.*s\"",
                         found->entity.bits ? "component" : "singleton", (int)strcspn(path, "."),
                         path);
    return true;
}

static bool find_target(const stoa_session *game, const stoa_words *words, field_target *found,
                        stoa_error *err) {
    return find_entity(game, words->word[1], &found->entity, err) &&
           find_type(game, words->word[2], found, err);
}

static const void *value_of(const stoa_world *world, stoa_entity entity, const stoa_type *type) {
    if (type->role != role_for(entity)) return NULL;
    return entity.bits ? stoa_scope_read(stoa_scope_of(world), entity, type)
                       : stoa_scope_read_all(stoa_scope_of(world), type, NULL);
}

stoa_value target_value(const stoa_world *world, const field_target *target) {
    const void *whole = value_of(world, target->entity, target->type);
    return whole ? stoa_value_find(stoa_value_of(target->type, whole), target->path)
                 : (stoa_value){0};
}

static bool fail_field(const field_target *target, stoa_error *err) {
    return stoa_fail(err, STOA_ERR_NOT_FOUND, "%s has no field \"%s\"",
                     stoa_type_name(target->type), target->path);
}

// Such as " # 0 to 100 ticks", or "". NULL if there is no memory.
static const char *describe_limits(const stoa_field *field, stoa_arena *arena) {
    bool has_range = field && (field->range.low != 0 || field->range.high != 0);
    const char *unit = field && field->unit ? field->unit : "";
    if (!has_range) return *unit ? stoa_arena_print(arena, " # %s", unit) : "";
    return stoa_arena_print(arena, " # %.15g to %.15g%s%s", field->range.low, field->range.high,
                            *unit ? " " : "", unit);
}

// Such as " # zombie captain": its actor, and what the level calls it. NULL if there is no memory.
static const char *describe_entity(const stoa_session *game, stoa_entity entity,
                                   stoa_arena *arena) {
    const stoa_actor *actor = stoa_actor_of(game->world, &game->actors, entity);
    const stoa_thing_name *name = stoa_read(game->world, entity, stoa_thing_name);
    if (!actor && !name) return "";
    return stoa_arena_print(arena, " # %s%s%s", actor ? actor->name : "", actor && name ? " " : "",
                            name ? stoa_string_text(name->text) : "");
}

// With no label, the line says which entity it is.
static bool print_value(const stoa_session *game, const char *label, const field_target *shown,
                        stoa_error *err) {
    stoa_value part = target_value(game->world, shown);
    if (!part.shape) return fail_field(shown, err);
    stoa_arena arena = {0};
    const char *text = stoa_value_yaml(game->world, part, &arena);
    const char *remark =
        label ? describe_limits(part.field, &arena) : describe_entity(game, shown->entity, &arena);
    if (text && remark)
        stoa_console_print(game->console, "%s: %s%s",
                           label ? label : stoa_entity_name(shown->entity).text, text, remark);
    stoa_arena_release(&arena);
    return (text && remark) || stoa_fail_memory(err);
}

static bool list_components(const stoa_session *game) {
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

bool list_entities(const stoa_session *game, const stoa_words *words, stoa_error *err) {
    if (words->count == 1) return list_components(game);
    const stoa_type *type = stoa_world_find_type(game->world, words->word[1]);
    if (!type || type->role != STOA_ROLE_COMPONENT)
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no component \"%s\"", words->word[1]);
    size_t count = 0;
    const stoa_type *const wanted[] = {type, NULL};
    for (stoa_query query = stoa_scope_query(stoa_scope_of(game->world), wanted);
         stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (count++ < MOST_LISTED &&
                !print_value(game, NULL, &(field_target){query.ids[i], type, ""}, err))
                return false;
    stoa_console_print(game->console, "%zu with %s%s", count, stoa_type_name(type),
                       count > MOST_LISTED ? "; the first are shown" : "");
    return true;
}

bool show_fields(const stoa_session *game, const stoa_words *words, stoa_error *err) {
    field_target shown;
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

static bool find_typed_entity(void *game, const char *name, stoa_entity *entity, stoa_error *err) {
    return find_entity(game, name, entity, err);
}

static bool read_value(stoa_session *game, const field_target *aim, const stoa_words *words,
                       void *value, stoa_error *err) {
    if (*aim->path && words->count < 4)
        return stoa_fail(err, STOA_ERR_USAGE, "%s needs a value", words->word[2]);
    // As the value of a key, so that a message names the field.
    char text[2 * STOA_CONSOLE_LINE_SIZE];
    snprintf(text, sizeof text, "%s%s%s", aim->path, *aim->path ? ": " : "", words->rest[3]);
    stoa_yaml *document = parse_typed(text, err);
    if (!document) return false;
    const stoa_yaml_node *root = stoa_yaml_root(document);
    stoa_edit_desc edit = {.type = aim->type,
                           .path = aim->path,
                           .yaml = *aim->path && root->count ? root->items : root,
                           .find_entity = find_typed_entity,
                           .context = game};
    bool read = stoa_world_edit(game->world, value, &edit, err) || forget_typed_place(err);
    stoa_yaml_destroy(document);
    return read;
}

// A position's sector follows its point, unless the one that it has holds the point.
static bool settle(const stoa_session *game, stoa_position *position, stoa_error *err) {
    const stoa_level *level = game->map->level;
    stoa_space space = stoa_space_of(game->world, level);
    stoa_vec3 at = position->at;
    if (position->sector >= stoa_level_sector_count(level) ||
        !stoa_sector_contains(space, position->sector, (stoa_vec2){at.x, at.y}))
        position->sector = stoa_space_sector_at(space, at);
    return (position->sector != STOA_NONE && fabsf(at.z) <= STOA_LEVEL_MAX_COORDINATE) ||
           stoa_fail(err, STOA_ERR_USAGE, "that is outside the level");
}

// A body at rest is not moved again until it is disturbed, and so would hang in the air.
static void disturb(stoa_world *world, const field_target *changed) {
    stoa_body *body = stoa_write(world, changed->entity, stoa_body);
    if (body &&
        (changed->type == stoa_type_of(stoa_position) || changed->type == stoa_type_of(stoa_body)))
        body->resting = false;
}

bool change_fields(stoa_session *game, const stoa_words *words, stoa_error *err) {
    field_target aim;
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
        stoa_scope_copy(scope, aim.type, stoa_scope_write_all(scope, aim.type, NULL), value);
    free(value);
    if (valid) disturb(game->world, &aim);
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

static stoa_value blank_value(const stoa_type *type, stoa_arena *arena) {
    const void *zeros = stoa_arena_zeroed(arena, 1, type->size);
    return zeros ? stoa_value_of(type, zeros) : (stoa_value){0};
}

// Ticks may be running, so this follows a path through blank values, in which a list has any index.
static stoa_value find_blank(stoa_value whole, char *path, stoa_arena *arena) {
    static const stoa_vec3 origin;
    char *open = strchr(path, '['), *close = open ? strchr(open, ']') : NULL;
    if (!close) return stoa_value_find(whole, path);
    *open = '\0';
    stoa_value items = stoa_value_find(whole, path);
    stoa_value item = stoa_value_item(items, strtoul(open + 1, NULL, 10));
    const stoa_field *list = items.field && items.field->list ? items.field : NULL;
    if (list) item = (stoa_value){.shape = STOA_SHAPE_SINGLE, .field = list, .address = &origin};
    if (list && list->members) item = blank_value(list->members, arena);
    if (list && list->vector)
        item = (stoa_value){.shape = STOA_SHAPE_VECTOR, .field = list, .address = &origin};
    return find_blank(item, close + 1 + (close[1] == '.'), arena);
}

bool find_past_target(const stoa_session *game, const stoa_words *words, field_target *found,
                      stoa_error *err) {
    stoa_error why;
    if (!find_entity(game, words->word[1], &found->entity, &why) &&
        (why.code != STOA_ERR_NOT_FOUND || !found->entity.bits))
        return stoa_fail(err, why.code, "%s", why.message);
    if (!find_type(game, words->word[2], found, err)) return false;
    if (!found->type) return stoa_fail(err, STOA_ERR_USAGE, "%s needs a component", words->word[0]);
    char path[STOA_CONSOLE_LINE_SIZE];
    snprintf(path, sizeof path, "%s", found->path);
    stoa_arena arena = {0};
    bool may_exist = find_blank(blank_value(found->type, &arena), path, &arena).shape;
    stoa_arena_release(&arena);
    return may_exist || fail_field(found, err);
}

// The parts of what the typed path names, up to its last dot or bracket.
static void offer_parts(const stoa_type *type, const char *typed, stoa_completions *offers) {
    int length = (int)strlen(typed);
    while (!strchr(".[", typed[--length])) continue;
    char path[2 * STOA_CONSOLE_LINE_SIZE];
    snprintf(path, sizeof path, "%.*s", length, typed);
    char *within = path + strcspn(path, ".");
    stoa_arena arena = {0};
    stoa_value whole = find_blank(blank_value(type, &arena), within + (*within == '.'), &arena);
    for (stoa_value part = {0}; stoa_value_next(whole, &part) && part.index < MOST_OFFERED;) {
        if (part.name)
            snprintf(path, sizeof path, "%.*s.%.*s", length, typed, part.name_length, part.name);
        else
            snprintf(path, sizeof path, "%.*s[%zu]", length, typed, part.index);
        stoa_complete(offers, path);
    }
    stoa_arena_release(&arena);
}

void offer_entities_and_fields(const stoa_world *world, const stoa_words *words,
                               stoa_completions *offers) {
    static const char *const entities[] = {"player", "last", "world"};
    for (size_t i = 0; words->count == 2 && i < sizeof entities / sizeof *entities; i++)
        stoa_complete(offers, entities[i]);
    if (words->count != 3) return;
    const stoa_type *type = strchr(words->word[2], '.') ? type_in(world, words->word[2]) : NULL;
    if (type)
        offer_parts(type, words->word[2], offers);
    else
        offer_types(world,
                    stoa_same_name(words->word[1], "world") ? STOA_ROLE_SINGLETON
                                                            : STOA_ROLE_COMPONENT,
                    offers);
}
