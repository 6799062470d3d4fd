// Locks that ask for an item.
#include <stoa/list.h>
#include <stoa/private/pickups.h>
#include <stoa/sounds.h>
#include <stoa/text.h>

#include <stdio.h>
#include <string.h>

typedef struct item_arg {
    uint32_t kind;
} item_arg;
STOA_STRUCT(item_arg, STOA_FIELDS(STOA_FIELD(item_arg, kind, .asset = "actor")));

typedef struct has_item_args {
    item_arg item;
} has_item_args;
STOA_STRUCT(has_item_args, STOA_FIELDS(STOA_STRUCT_FIELD(has_item_args, item, item_arg)));

static bool read_item(void *library, const stoa_yaml_node *node, stoa_action_user user, void *value,
                      stoa_error *err) {
    (void)user;
    if (!stoa_yaml_expect(node, STOA_YAML_SCALAR, err)) return false;
    stoa_actor *kind = stoa_actors_named(library, node->text);
    if (!kind) return stoa_yaml_fail(node, err, "there is no actor \"%.80s\"", node->text);
    if (!kind->gives)
        return stoa_yaml_fail(node, err, "%s cannot be picked up, as it has no `gives`",
                              kind->name);
    kind->unlocks = true;
    ((item_arg *)value)->kind = stoa_actor_index(library, kind);
    return true;
}

static bool holds(const stoa_lock_items *held, const stoa_actor *item) {
    for (uint32_t i = 0; held && i < held->kinds.count; i++)
        if (stoa_same_name(stoa_string_text(held->kinds.items[i]), item->name)) return true;
    return false;
}

static bool gives_nothing(const stoa_gift *gift) {
    bool gives = gift->health || gift->armor || gift->keys || gift->weapons[0];
    for (size_t i = 0; i < STOA_AMMO_KINDS; i++) gives |= gift->ammo[i] || gift->ammo_limit[i];
    for (size_t i = 0; i < STOA_POWER_KINDS; i++) gives |= gift->power_ticks[i] > 0;
    return !gives;
}

// One that is of no use in itself can only be for the lock of another level.
bool stoa_is_lock_item(const stoa_actor *item) {
    return item->unlocks || (!item->gives->always && gives_nothing(item->gives));
}

// A coloured key is in the inventory, for as long as it opens anything.
bool stoa_is_new_item(stoa_scope *scope, stoa_entity player, const stoa_actor *item) {
    return !item->gives->keys && !holds(stoa_read(scope, player, stoa_lock_items), item);
}

void stoa_note_item(stoa_scope *scope, stoa_entity player, const stoa_actor *item) {
    if (!stoa_is_new_item(scope, player, item)) return;
    stoa_string kind = stoa_string_print(scope, "%s", item->name);
    stoa_lock_items *held = stoa_write(scope, player, stoa_lock_items);
    if (held)
        stoa_list_append(scope, &held->kinds, kind);
    else // The player is from an old save.
        stoa_add(scope, player, stoa_lock_items, .kinds = STOA_ITEMS(stoa_string, kind));
}

// A key or a weapon counts however it was come by.
static bool carries(const stoa_action_call *call, const stoa_actor_library *library,
                    uint32_t kind) {
    const stoa_gift *gift = library->actors[kind].gives;
    const stoa_inventory *inventory = stoa_read(call->tick, call->self, stoa_inventory);
    return holds(stoa_read(call->tick, call->self, stoa_lock_items), &library->actors[kind]) ||
           (inventory &&
            (gift->keys & inventory->keys ||
             (gift->weapons[0] &&
              stoa_owns_weapon(inventory, stoa_actor_index(library, gift->weapons[0])))));
}

static const char *has_item(const stoa_action_call *call) {
    const has_item_args *args = call->args;
    const stoa_rules *rules = call->context;
    if (carries(call, rules->actors, args->item.kind)) return "yes";
    if (!stoa_read(call->tick, call->self, stoa_player)) return "no";
    stoa_message message = {.to = call->self};
    snprintf(message.text, sizeof message.text, "Locked: it takes the %s.",
             rules->actors->actors[args->item.kind].name);
    for (char *at = message.text; (at = strchr(at, '_'));) *at = ' ';
    stoa_scope_emit(stoa_scope_of(call->tick), stoa_type_of(stoa_message), &message);
    stoa_sound_play_from(call->tick, "oof", call->self);
    return "no";
}

bool stoa_add_pickup_actions(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err) {
    stoa_argument_reader items = {
        .type = stoa_type_of(item_arg), .read = read_item, .context = rules->actors};
    stoa_action_def def = {.name = "has_item",
                           .run = has_item,
                           .args = stoa_type_of(has_item_args),
                           .required = 1,
                           .users = STOA_FOR_TRIGGERS,
                           .context = rules,
                           .results = {"yes", "no"}};
    return stoa_actions_add_reader(registry, &items, err) && stoa_actions_add(registry, &def, err);
}
