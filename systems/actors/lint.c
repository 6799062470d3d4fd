// Warns of likely mistakes in users' actors.
#include "animation.h"

#include <stoa/actors.h>
#include <stoa/broad_phase.h>
#include <stoa/components.h>
#include <stoa/private/actors.h>
#include <stoa/private/sound_files.h>
#include <stoa/text.h>

#include <string.h>

typedef struct lint_context {
    const stoa_actor_library *library;
    const stoa_packs *packs;
    stoa_map *map;
    const stoa_actor *kind;
    const stoa_yaml_node *root;
} lint_context;

static void warn(const lint_context *file, const stoa_yaml_node *node, const char *why) {
    stoa_map_warn_at(file->map, node, "%s", why);
}

// Of a key that is there.
static void warn_if(const lint_context *file, bool condition, const stoa_yaml_node *holder,
                    const char *key, const char *why) {
    const stoa_yaml_node *node = stoa_yaml_find(holder, key);
    if (condition && node) warn(file, node, why);
}

static void check_sound(const lint_context *file, const stoa_yaml_node *name) {
    if (!name) return;
    stoa_arena scratch = {0};
    stoa_sound_file sound;
    stoa_error why;
    if (!stoa_sound_file_read(file->packs, name->text, &scratch, &sound, &why))
        warn(file, name, why.message);
    stoa_arena_release(&scratch);
}

static bool may_branch_to(const stoa_actor_row *row, const char *state) {
    const stoa_action_def *def = row->action.def;
    for (uint32_t i = 0; row->branch && i < row->branch->count; i++)
        if (stoa_same_name(row->branch->items[i].text, state)) return true;
    for (size_t i = 0; def && i < STOA_MAX_ACTION_RESULTS && def->results[i]; i++)
        if (stoa_same_name(def->results[i], state)) return true;
    return false;
}

static bool is_entered(const lint_context *file, uint32_t start) {
    const stoa_actor *kind = file->kind;
    const stoa_actor_frame *frames = file->library->frames;
    const stoa_gait *walk = stoa_actor_part_of(kind, stoa_gait);
    if (start == kind->first_frame ||
        (walk && (stoa_same_name(frames[start].state, walk->standing) ||
                  stoa_same_name(frames[start].state, walk->walking))))
        return true;
    const stoa_animation *animation = stoa_actor_part_of(kind, stoa_animation);
    for (uint32_t i = 0; animation && i < animation->events.count; i++)
        if (stoa_same_name(frames[start].state, animation->events.items[i].state)) return true;
    for (size_t label = 0; label < STOA_STATE_LABELS; label++)
        if (kind->labels[label] == start) return true;
    for (uint32_t i = kind->first_frame; i < kind->first_frame + kind->frame_count; i++)
        if (frames[i].state != frames[start].state &&
            (frames[i].next == start || frames[i].row->flash == start ||
             may_branch_to(frames[i].row, frames[start].state)))
            return true;
    return false;
}

static void check_row(const lint_context *file, const stoa_actor_row *row) {
    for (uint32_t i = 0; i < row->sound_count; i++) check_sound(file, &row->sounds[i]);
    check_sound(file, stoa_yaml_find(row->node, "hit_sound"));
    check_sound(file, stoa_yaml_find(row->node, "miss_sound"));
    static const char *const hunting[] = {"look",   "chase",       "revive",
                                          "face",   "keep_firing", "melee",
                                          "charge", "immolate",    "sees_target"};
    bool is_weapon = file->kind->is_weapon, needs_target = false;
    const stoa_yaml_node *node = row->node;
    for (size_t i = 0; i < sizeof hunting / sizeof *hunting; i++)
        needs_target |= stoa_action_is(row->action, hunting[i]);
    warn_if(file, needs_target && !stoa_actor_part_of(file->kind, stoa_hunter), node, "action",
            "this does nothing without a `hunter`");
    warn_if(file, !row->sound_count, node, "loud", "is not used without a `sound`");
    warn_if(file, !stoa_yaml_find(node, "frames"), node, "glow", "is not used without `frames`");
    warn_if(file, !is_weapon, node, "steady", "is used only by a weapon");
    warn_if(file, is_weapon && file->kind->weapon.ammo < 0, node, "ammo",
            "is not used, as the weapon names no `ammo`");
}

static void check_states(const lint_context *file) {
    const stoa_actor_frame *frames = file->library->frames;
    uint32_t first = file->kind->first_frame;
    for (uint32_t i = first; i < first + file->kind->frame_count; i++) {
        if (i == first || frames[i].row != frames[i - 1].row) check_row(file, frames[i].row);
        if ((i == first || frames[i].state != frames[i - 1].state) && !is_entered(file, i))
            warn(file, frames[i].row->node, "neither the rules nor a `next` lead to this state");
    }
}

static void check_parts(const lint_context *file) {
    const stoa_flinch *flinch = stoa_actor_part_of(file->kind, stoa_flinch);
    if (flinch && !(flinch->chance >= 0 && flinch->chance <= 1))
        warn(file, stoa_yaml_find(file->root, "flinch"), "a chance is from 0 to 1");
    const stoa_body *body = stoa_actor_part_of(file->kind, stoa_body);
    if (body && !(body->radius > 0 && body->height > 0))
        warn(file, stoa_yaml_find(file->root, "body"), "nothing can hit a body with no size");
    if (body && body->radius > STOA_MAX_BODY_RADIUS)
        stoa_map_warn_at(file->map, stoa_yaml_find(file->root, "body"),
                         "other bodies meet it at a radius of %d at most", STOA_MAX_BODY_RADIUS);
}

static void check_gift(const lint_context *file, const char *key) {
    const stoa_yaml_node *node = stoa_yaml_find(file->root, key);
    const stoa_yaml_node *message = stoa_yaml_find(node, "message");
    bool has_armor = stoa_yaml_find(node, "armor"), is_carried = stoa_same_name(key, "carries");
    warn_if(file, !stoa_yaml_find(node, "health"), node, "health_limit",
            "is not used without `health`");
    warn_if(file, !has_armor, node, "armor_limit", "is not used without `armor`");
    warn_if(file, !has_armor, node, "absorbs", "is not used without `armor`");
    warn_if(file, is_carried, node, "always", "is used only in `gives`");
    warn_if(file, is_carried, node, "message", "is used only in `gives`");
    warn_if(file, is_carried, node, "sound", "is used only in `gives`");
    if (message && strlen(message->text) >= STOA_MESSAGE_SIZE)
        stoa_map_warn_at(file->map, message, "only its first %d bytes show", STOA_MESSAGE_SIZE - 1);
}

static void check_actor(const lint_context *file) {
    const stoa_actor *kind = file->kind;
    const stoa_yaml_node *root = file->root;
    bool is_player =
        stoa_same_name(kind->name, "player") || stoa_same_name(kind->name, "automaton_player");
    warn_if(file, !is_player, root, "carries", "is used only by the actor `player`");
    warn_if(file, !stoa_actor_part_of(kind, stoa_hunter), root, "murmur",
            "is not used without a `hunter`");
    warn_if(file, !stoa_actor_part_of(kind, stoa_health), root, "drops",
            "is not used without `health`");
    warn_if(file, !stoa_actor_part_of(kind, stoa_health), root, "blood",
            "is not used without `health`");
    const stoa_actor *bearer = stoa_actors_numbered(file->library, kind->number);
    if (bearer && bearer != kind)
        stoa_map_warn_at(file->map, stoa_yaml_find(root, "number"), "is not used: %s has it too",
                         bearer->name);
    check_gift(file, "gives");
    check_gift(file, "carries");
}

static void check_weapon(const lint_context *file, uint32_t weapons_so_far) {
    warn_if(file, file->kind->weapon.ammo < 0, file->root, "needs", "is not used without `ammo`");
    if (weapons_so_far == STOA_MAX_WEAPONS + 1)
        stoa_map_warn_at(file->map, file->root,
                         "the packs have more weapons than the %d that a player can carry",
                         STOA_MAX_WEAPONS);
}

void stoa_actors_lint(const stoa_actor_library *library, const stoa_packs *packs, stoa_map *map) {
    for (uint32_t i = 1, weapons = 0; i < library->actor_count; i++) {
        const stoa_actor *kind = &library->actors[i];
        weapons += kind->is_weapon;
        if (kind->built_in) continue;
        lint_context file = {library, packs, map, kind, stoa_yaml_root(kind->file)};
        if (!file.root->count) warn(&file, file.root, "the file is empty");
        check_sound(&file, stoa_yaml_find(file.root, "murmur"));
        check_sound(&file, stoa_yaml_find(file.root, "draw_sound"));
        check_sound(&file, stoa_yaml_find(stoa_yaml_find(file.root, "gives"), "sound"));
        check_states(&file);
        check_parts(&file);
        stoa__lint_actor_models(library, packs, kind, map);
        if (kind->is_weapon)
            check_weapon(&file, weapons);
        else
            check_actor(&file);
    }
}
