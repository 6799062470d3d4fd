// The fields that the console watches, and a line of text about each.
#include "console/console.h"

#include <stoa/inspect.h>
#include <stoa/text.h>
#include <stoa/widgets.h>

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_VALUE = 240, // Bytes, so that two of them leave room in a line for the rest.
    LONGEST_PATH = 200,
};

typedef struct watched_field {
    stoa_watch *watch;
    field_target target;
    char entity_word[sizeof(stoa_entity_text)];
    char field_word[LONGEST_PATH + 1]; // The target's path points into it.
    char command[STOA_COMMAND_SIZE];   // In the tick of the last change.
    pthread_mutex_t lock;              // For the report.
    watch_report report;
} watched_field;

static void print_value(stoa_printer out, const stoa_world *world, stoa_value value) {
    stoa_arena arena = {0};
    const char *text = value.shape ? stoa_value_yaml(world, value, &arena) : "(absent)";
    char start[LONGEST_VALUE] = "";
    stoa_print((stoa_printer){.text = start, .size = sizeof start}, "%s", text ? text : "");
    stoa_print(out, "%s%s", start, text && !strcmp(start, text) ? "" : "...");
    stoa_arena_release(&arena);
}

static void print_cause(stoa_printer out, const watched_field *field,
                        const stoa_field_change *change) {
    switch (change->cause) {
    case STOA_CAUSE_WRITE: stoa_print(out, "by the system %s", change->system); break;
    case STOA_CAUSE_COMMAND:
        stoa_print(out, "by the merge of a command from the system %s", change->system);
        break;
    case STOA_CAUSE_ORPHAN: stoa_print(out, "as its parent was gone"); break;
    case STOA_CAUSE_EDITOR: stoa_print(out, "by the console: %s", field->command); break;
    default: stoa_print(out, "between ticks"); break;
    }
}

static void refresh(watched_field *field, const stoa_world *world) {
    stoa_field_change change = stoa_watch_change(field->watch);
    watch_report report = {.has_changed = change.cause, .tick = change.tick};
    stoa_printer out = {.text = report.text, .size = sizeof report.text};
    stoa_print(out, "%s %s: ", field->entity_word, field->field_word);
    if (change.cause) {
        print_value(out, world, change.before);
        stoa_print(out, " -> ");
        print_value(out, world, change.after);
        stoa_print(out, " at tick %" PRIu64 ", ", change.tick);
        print_cause(out, field, &change);
    } else {
        print_value(out, world, target_value(world, &field->target));
        if (change.tick < stoa_world_tick(world))
            stoa_print(out, ", the same since tick %" PRIu64, change.tick);
    }
    pthread_mutex_lock(&field->lock);
    field->report = report;
    pthread_mutex_unlock(&field->lock);
}

static void note_change(const stoa_world *world, void *context) {
    watched_field *field = context;
    snprintf(field->command, sizeof field->command, "%.*s", STOA_COMMAND_SIZE - 1,
             stoa_read_all(world, stoa_input, NULL)->command);
    refresh(field, world);
}

void watches_refresh(stoa_session *game) {
    for (uint32_t i = 0; i < game->rewind.watch_count; i++)
        refresh(game->rewind.watches[i], game->world);
}

watch_report watch_report_of(const stoa_session *game, uint32_t index) {
    watched_field *field = game->rewind.watches[index];
    pthread_mutex_lock(&field->lock);
    watch_report report = field->report;
    pthread_mutex_unlock(&field->lock);
    return report;
}

void watches_print(const stoa_session *game) {
    for (uint32_t i = 0; i < game->rewind.watch_count; i++)
        stoa_console_print(game->console, "%s", watch_report_of(game, i).text);
}

static bool search(stoa_session *game, watched_field *field, stoa_error *err) {
    stoa_console *console = game->console;
    game->console = NULL; // As in a seek.
    bool searched =
        !may_rewind(game, NULL) ||
        stoa_history_find_change(game->rewind.history, field->watch, game->rewind.patience, err);
    game->console = console;
    refresh(field, game->world);
    return searched;
}

bool watches_search(stoa_session *game, stoa_error *err) {
    for (uint32_t i = 0; i < game->rewind.watch_count; i++)
        if (!search(game, game->rewind.watches[i], err)) return false;
    return true;
}

// The count of watches if none has this target.
static uint32_t index_of(const stoa_session *game, const field_target *target) {
    uint32_t index = 0;
    for (; index < game->rewind.watch_count; index++) {
        const field_target *known = &game->rewind.watches[index]->target;
        if (stoa_same_entity(known->entity, target->entity) && known->type == target->type &&
            stoa_same_name(known->path, target->path))
            break;
    }
    return index;
}

static void destroy(watched_field *field) {
    stoa_watch_destroy(field->watch);
    pthread_mutex_destroy(&field->lock);
    free(field);
}

// `last` and `none` come to mean others, so a watch goes by what they stood for.
static void name_entity(const stoa_session *game, watched_field *field) {
    stoa_entity entity = field->target.entity;
    bool is_player = stoa_same_entity(entity, stoa_find_player(game->world, game->start.slot));
    snprintf(field->entity_word, sizeof field->entity_word, "%s",
             !entity.bits ? "world"
             : is_player  ? "player"
                          : stoa_entity_name(entity).text);
}

// NULL on failure.
static watched_field *add(stoa_session *game, const stoa_words *words, stoa_error *err) {
    session_rewind *rewind = &game->rewind;
    field_target target;
    if (!find_past_target(game, words, &target, err)) return NULL;
    uint32_t index = index_of(game, &target);
    if (index < rewind->watch_count) return rewind->watches[index];
    if (index == MOST_WATCHES || strlen(words->word[2]) > LONGEST_PATH) {
        stoa_fail(err, STOA_ERR_LIMIT, "there may be %d watches, each of a path of %d bytes",
                  MOST_WATCHES, LONGEST_PATH);
        return NULL;
    }
    watched_field *field = calloc(1, sizeof *field);
    if (!field) {
        stoa_fail_memory(err);
        return NULL;
    }
    pthread_mutex_init(&field->lock, NULL);
    snprintf(field->field_word, sizeof field->field_word, "%s", words->word[2]);
    field->target = target;
    field->target.path = strchr(field->field_word, '\0') - strlen(target.path);
    name_entity(game, field);
    stoa_watch_desc desc = {.entity = target.entity,
                            .type = target.type,
                            .path = target.path,
                            .changed = note_change,
                            .context = field};
    if ((field->watch = stoa_watch_create(game->world, &desc, err)))
        return rewind->watches[rewind->watch_count++] = field;
    destroy(field);
    return NULL;
}

bool watch_by_words(stoa_session *game, const stoa_words *words, stoa_error *err) {
    const session_rewind *rewind = &game->rewind;
    if (!may_debug(game, "watching", err)) return false;
    if (words->count == 1) {
        if (!rewind->watch_count) stoa_console_print(game->console, "nothing is watched");
        watches_refresh(game);
        watches_print(game);
        return true;
    }
    watched_field *field = add(game, words, err);
    if (!field || !search(game, field, err)) return false;
    stoa_console_print(game->console, "%s", field->report.text);
    return true;
}

static bool find_watch(const stoa_session *game, const stoa_words *words, uint32_t *index,
                       stoa_error *err) {
    field_target target;
    if (!find_past_target(game, words, &target, err)) return false;
    *index = index_of(game, &target);
    return *index < game->rewind.watch_count ||
           stoa_fail(err, STOA_ERR_NOT_FOUND, "%s is not watched", words->rest[1]);
}

void watches_release(stoa_session *game) {
    while (game->rewind.watch_count) destroy(game->rewind.watches[--game->rewind.watch_count]);
}

bool unwatch_by_words(stoa_session *game, const stoa_words *words, stoa_error *err) {
    session_rewind *rewind = &game->rewind;
    uint32_t index;
    if (words->count == 1) {
        watches_release(game);
    } else {
        if (!find_watch(game, words, &index, err)) return false;
        destroy(rewind->watches[index]);
        for (rewind->watch_count--; index < rewind->watch_count; index++)
            rewind->watches[index] = rewind->watches[index + 1];
    }
    stoa_console_print(game->console, "%u watched", rewind->watch_count);
    return true;
}

void watches_carry(const stoa_session *old, stoa_session *fresh) {
    for (uint32_t i = 0; i < old->rewind.watch_count && !fresh->rewind.refusal; i++) {
        const watched_field *field = old->rewind.watches[i];
        stoa_entity entity;
        if (!fresh->rewind.is_carried && stoa_entity_named(field->entity_word, &entity)) continue;
        stoa_words words = {.count = 3, .word = {"watch", field->entity_word, field->field_word}};
        watched_field *carried = add(fresh, &words, &(stoa_error){0});
        if (carried) search(fresh, carried, NULL);
    }
}

bool watches_find_earlier_change(stoa_session *game, const stoa_words *words, uint64_t *tick,
                                 stoa_error *err) {
    if (!game->rewind.watch_count) return stoa_fail(err, STOA_ERR_NOT_FOUND, "nothing is watched");
    uint32_t index = game->rewind.watch_count - 1;
    if (words->count > 1 && !find_watch(game, words, &index, err)) return false;
    watched_field *field = game->rewind.watches[index];
    if (!search(game, field, err)) return false;
    uint64_t now = stoa_world_tick(game->world), earlier = rewind_offset(game, now, -1);
    watch_report found = field->report;
    if (found.has_changed && found.tick == now) {
        if (!rewind_seek(game, earlier, 0, err) || !search(game, field, err)) return false;
        found = field->report;
        if (!rewind_seek(game, now, 0, err) || !search(game, field, err)) return false;
    }
    *tick = found.tick;
    return (found.has_changed && found.tick < now && rewind_offset(game, *tick, 0) == *tick) ||
           stoa_fail(err, STOA_ERR_NOT_FOUND, "found no change of %s %s before tick %" PRIu64,
                     field->entity_word, field->field_word, now);
}
