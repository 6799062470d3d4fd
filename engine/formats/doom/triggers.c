// Collects the triggers of a map.
#include "yaml/triggers.h"
#include "doom/specials.h"

#include <string.h>

void stoa__add_trigger(doom_map *doom, stoa_trigger trigger) {
    if (doom->triggers.count <= DOOM_MAX_RECORDS && !stoa_array_add(doom->triggers, trigger))
        doom->out_of_memory = true;
}

void stoa__add_late_trigger(doom_map *doom, stoa_trigger trigger) {
    if (doom->late_triggers.count <= DOOM_MAX_RECORDS &&
        !stoa_array_add(doom->late_triggers, trigger))
        doom->out_of_memory = true;
}

bool stoa__aim_at_line(doom_map *doom, int32_t id, stoa_trigger *trigger) {
    const tagged *at, *end;
    for (stoa__tag_range(doom, &doom->line_ids, id, &at, &end); at != end; at++) {
        if (at->index == trigger->line || !doom->made_lines[at->index].two_sided) continue;
        trigger->action.other = at->index;
        return true;
    }
    return false;
}

bool stoa__add_exported_triggers(doom_map *doom, const char *text, uint32_t line) {
    stoa_yaml *document = stoa_yaml_parse("user_triggers", text, strlen(text), doom->err);
    if (!document) return false;
    const stoa_yaml_node *list = stoa_yaml_root(document);
    bool read = stoa_yaml_expect(list, STOA_YAML_LIST, doom->err);
    for (uint32_t i = 0; read && i < list->count; i++) {
        stoa_trigger trigger = {.line = line};
        read = stoa__read_trigger(&list->items[i], &trigger, doom->err);
        stoa__add_trigger(doom, trigger);
    }
    stoa_yaml_destroy(document);
    return read;
}

// Saves refer to triggers by number, so those that version 1 did not read come after the others.
static bool is_after_version_1(const stoa_trigger *trigger) {
    return trigger->action.kind >= STOA_DO_CALL || trigger->target == DOOM_UNTAGGED;
}

bool stoa__doom_finish_triggers(doom_map *doom) {
    stoa_map *map = doom->map;
    if (!doom->map_triggers)
        stoa__add_usual_boss_deaths(doom);
    else if (!stoa__add_exported_triggers(doom, doom->map_triggers, STOA_NONE))
        return false;
    stoa__add_boss_actions(doom);
    stoa__add_thing_specials(doom);
    for (uint32_t i = 0; i < doom->late_triggers.count; i++)
        stoa__add_trigger(doom, doom->late_triggers.items[i]);
    if (doom->triggers.count > DOOM_MAX_RECORDS)
        return stoa_fail(doom->err, STOA_ERR_LIMIT, "it has more than %d triggers",
                         DOOM_MAX_RECORDS);
    map->triggers = stoa_arena_take(&map->arena, doom->triggers.count, sizeof *map->triggers);
    for (int late = 0; late < 2 && map->triggers; late++)
        for (uint32_t i = 0; i < doom->triggers.count; i++)
            if (is_after_version_1(&doom->triggers.items[i]) == late)
                map->triggers[map->trigger_count++] = doom->triggers.items[i];
    return (map->triggers && !doom->out_of_memory) || stoa_fail_memory(doom->err);
}
