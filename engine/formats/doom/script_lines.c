// A special that would run a script sends a signal, such as "script 5", for the game to answer.
#include "doom/specials.h"

#include <stoa/yaml.h>

#include <stdlib.h>
#include <string.h>

enum {
    ACS_EXECUTE = 80,
    ACS_LOCKED_EXECUTE = 83,
    ACS_EXECUTE_WITH_RESULT = 84,
    ACS_LOCKED_EXECUTE_DOOR = 85,
    ACS_EXECUTE_ALWAYS = 226,
    LONGEST_NAME = 56, // Bytes, so that the signal's fits.
};

bool stoa__runs_script(int32_t hexen_special) {
    return is_listed(NUMBERS(ACS_EXECUTE, ACS_LOCKED_EXECUTE, ACS_EXECUTE_WITH_RESULT,
                             ACS_LOCKED_EXECUTE_DOOR, ACS_EXECUTE_ALWAYS),
                     hexen_special);
}

static bool is_this_map(const doom_map *doom, int32_t number) {
    const char *name = doom->map->name;
    return !number || number == strtol(name + strcspn(name, "0123456789"), NULL, 10);
}

// {action: signal, name: NAME, args: [...]}
static const stoa_yaml_node *make_call(stoa_map *map, const char *name, const int32_t *args,
                                       int count) {
    stoa_yaml_node *nodes = stoa_arena_take(&map->arena, 8, sizeof *nodes);
    if (!nodes || !name) return NULL;
    nodes[0] = (stoa_yaml_node){.kind = STOA_YAML_MAP, .text = "", .items = &nodes[1], .count = 3};
    nodes[1] = (stoa_yaml_node){.key = "action", .text = "signal"};
    nodes[2] = (stoa_yaml_node){.key = "name", .text = name};
    nodes[3] = (stoa_yaml_node){
        .kind = STOA_YAML_LIST, .key = "args", .text = "", .items = &nodes[4], .count = 4};
    for (int i = 0; i < 4; i++) {
        nodes[4 + i] =
            (stoa_yaml_node){.text = stoa_arena_print(&map->arena, "%d", i < count ? args[i] : 0)};
        if (!nodes[4 + i].text) return NULL;
    }
    for (int i = 0; i < 8; i++) nodes[i].file = map->name;
    return nodes;
}

bool stoa__script_action(doom_map *doom, const doom_line *special, stoa_trigger *trigger,
                         uint32_t *lock) {
    const int32_t *args = special->args;
    bool is_locked =
        is_listed(NUMBERS(ACS_LOCKED_EXECUTE, ACS_LOCKED_EXECUTE_DOOR), special->special);
    bool has_map = special->special != ACS_EXECUTE_WITH_RESULT;
    const char *named = special->script_name && *special->script_name ? special->script_name : NULL;
    if (!stoa__runs_script(special->special) || (has_map && !is_this_map(doom, args[1])) ||
        (named && strlen(named) > LONGEST_NAME))
        return false;
    stoa_arena *arena = &doom->map->arena;
    const char *name = named ? stoa_arena_print(arena, STOA_SCRIPT_SIGNAL "%s", named)
                             : stoa_arena_print(arena, STOA_SCRIPT_SIGNAL "%d", args[0]);
    trigger->action = (stoa_trigger_action){.kind = STOA_DO_CALL};
    trigger->call = make_call(doom->map, name, args + 1 + has_map, 4 - has_map - is_locked);
    doom->out_of_memory |= !trigger->call;
    *lock = is_locked ? (uint32_t)args[4] : 0;
    stoa_map_unsupported(doom->map, STOA_SCRIPT_LINES);
    return true;
}
