// The keys by which a MAPINFO gives the death of a boss a line special.
#include "doom/zdoom_names.h"
#include "info/keys.h"

static bool add(info_reader *reader, stoa_level_info *level, const statement *said,
                stoa_boss_action action) {
    enum {
        FIRST_ARGUMENT = 2,
        MOST_VALUES = FIRST_ARGUMENT + sizeof action.args / sizeof *action.args
    };
    bool is_sound = said->values.count >= FIRST_ARGUMENT && said->values.count <= MOST_VALUES;
    for (uint32_t i = FIRST_ARGUMENT; is_sound && i < said->values.count; i++)
        is_sound =
            stoa__info_number(value_of(said, i), INT32_MIN, &action.args[i - FIRST_ARGUMENT]);
    if (!is_sound)
        return stoa__info_warn(reader, said->line, "expected THING, SPECIAL and whole numbers");
    action.text = stoa_arena_print(reader->arena, "%.40s, %.40s, %d", value_of(said, 0),
                                   value_of(said, 1), action.args[0]);
    action.earlier = level->last_boss_action;
    level->last_boss_action = stoa_arena_copy(reader->arena, &action, 1, sizeof action);
    return (action.text && level->last_boss_action) || stoa_fail_memory(reader->err);
}

// `bossaction = THING, SPECIAL, TAG`, in Doom's numbers whatever the map's format is.
bool stoa__read_boss_action(info_reader *reader, stoa_level_info *level, const statement *said) {
    level->has_own_bosses = true;
    if (said->values.count == 1 && !*value_of(said, 0)) {
        level->last_boss_action = NULL;
        return true;
    }
    int32_t number = (int32_t)stoa__zdoom_class_number(value_of(said, 0));
    if (stoa_same_name(said->key, "bossactionednum"))
        stoa__info_number(value_of(said, 0), 0, &number);
    stoa_boss_action action = {.boss = (uint32_t)number};
    stoa__info_number(value_of(said, 1), 0, &action.special);
    return add(reader, level, said, action);
}

// `specialaction = THING, NAME, ARGUMENTS...`
bool stoa__read_special_action(info_reader *reader, stoa_level_info *level, const statement *said) {
    return add(reader, level, said,
               (stoa_boss_action){.boss = stoa__zdoom_class_number(value_of(said, 0)),
                                  .special = stoa__zdoom_special_number(value_of(said, 1)),
                                  .hexen_numbers = true});
}
