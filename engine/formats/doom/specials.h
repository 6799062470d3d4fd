// What the numbers on lines and sectors mean. Doom and Boom share one numbering, and Hexen and
// ZDoom another.
#pragma once

#include "doom/doom_map.h"

// Both count time in tics, and speed in map units a tic.
#define TICS_A_SECOND 35.0f
#define TICS(count) ((float)(count) / TICS_A_SECOND)
#define SPEED(units) ((float)(units)*TICS_A_SECOND)

// Hit points that a crusher takes at a time.
#define DOOM_CRUSH 10

// Doom's tag 0, for the few specials that act on the sectors that have no other.
#define DOOM_UNTAGGED INT32_MAX
bool stoa__acts_on_untagged(const doom_line *line);

// Running out of memory is noted in the map, and reported when its triggers are finished.
void stoa__add_trigger(doom_map *doom, stoa_trigger trigger);
// For one that version 1 did not read. Saves number the triggers, so it comes after those.
void stoa__add_late_trigger(doom_map *doom, stoa_trigger trigger);

// Each adds the triggers of a line, or returns false if the line's special is not of its family.
bool stoa__add_doom_triggers(doom_map *doom, uint32_t line);
bool stoa__add_boom_scrollers(doom_map *doom, uint32_t line);
bool stoa__add_hexen_scrollers(doom_map *doom, uint32_t line);
bool stoa__add_hexen_triggers(doom_map *doom, uint32_t line);

// Each gives the action of a special to a trigger with no line, and adds it. False if there is no
// such special, or if it needs a line.
bool stoa__add_doom_special(doom_map *doom, const doom_line *special, stoa_trigger trigger);
bool stoa__add_hexen_special(doom_map *doom, const doom_line *special, stoa_trigger trigger);

bool stoa__runs_script(int32_t hexen_special);
// Gives a trigger the action of a special that runs a script in this map. False for any other.
bool stoa__script_action(doom_map *doom, const doom_line *special, stoa_trigger *trigger,
                         uint32_t *lock);

// Adds one whose action is known. If it has a line, its flags say who sets it off, and how.
void stoa__add_hexen_trigger(doom_map *doom, stoa_trigger trigger);
// Fills in who and how from doom_activation flags. `when` is 0 if they name no way.
void stoa__read_activation(uint32_t activation, stoa_trigger *trigger);

void stoa__add_usual_boss_deaths(doom_map *doom);
void stoa__add_boss_actions(doom_map *doom); // Those of MAPINFO.
void stoa__add_thing_specials(doom_map *doom);
// Whether a thing of this type only lends its special to its sector.
bool stoa__is_sector_action(int32_t type);

// Adds triggers that an export wrote as YAML, for a line or STOA_NONE.
bool stoa__add_exported_triggers(doom_map *doom, const char *text, uint32_t line);

#define FIRST_GENERALIZED 0x2f80

// Sets all of a trigger but its line, target and STOA_WHEN. False if the special is not
// generalised.
bool stoa__generalized_action(int32_t special, stoa_trigger *trigger);

// Aims a line teleport at the first other line of an id that has two sides. False if there is none.
bool stoa__aim_at_line(doom_map *doom, int32_t id, stoa_trigger *trigger);

// What a special that is no trigger would have done, or NULL if it has no name here.
const char *stoa__hexen_feature(int32_t special);

// For writing: the special that comes nearest.
int32_t stoa__hexen_sector_special_for(const stoa_sector_special *special);

// Whether a list that ends in 0 holds the number.
static inline bool is_listed(const uint16_t *list, int32_t number) {
    while (*list && *list != number) list++;
    return *list;
}

#define NUMBERS(...) ((const uint16_t[]){__VA_ARGS__, 0})

// Shorthand for the tables, as the first members of a stoa_trigger_action.
#define ACT(name) .kind = STOA_DO_##name
#define MOVE(name, way, to) ACT(name), .direction = STOA_##way, .goal = STOA_GOAL_##to
#define COPIES (STOA_CHANGE_TEXTURE | STOA_CHANGE_DAMAGE | STOA_CHANGE_SPECIAL)
#define CLEARS (STOA_CHANGE_TEXTURE | STOA_CHANGE_HARMLESS | STOA_CHANGE_SPECIAL)
#define STAYS .cycle = STOA_CYCLE_STAY
