// Hexen's and ZDoom's moving walls.
#pragma once

#include "doom/specials.h"

// Types of thing. An anchor is followed by a plain start spot and by those that crush.
enum {
    ZDOOM_ANCHOR = 9300,
};

typedef struct polyobject {
    int32_t number;
    int32_t mirror; // The number of one that does the opposite of all that this does, or 0.
    const doom_thing *anchor, *spot;
    bool crushes;
    uint32_t group;   // From 1; 0 if a part of it is missing.
    uint32_t control; // Its group's sector.
} polyobject;

polyobject *stoa__find_polyobject(const doom_map *doom, int32_t number); // Or NULL.
bool stoa__is_polyobject_thing(const doom_map *doom, int32_t type);

// The whole one that a line's special names. Otherwise this gives NULL, and there is a warning.
const polyobject *stoa__named_polyobject(doom_map *doom, const doom_line *line);

// Adds the triggers of a line, or returns false if its special is not a polyobject's.
bool stoa__add_polyobject_triggers(doom_map *doom, const doom_line *line, stoa_trigger trigger);

// For writing: fills the special and the arguments that come nearest to an action in full. Returns
// false if none comes near, and otherwise tells whether they say all of it.
bool stoa__polyobject_special_for(const stoa_trigger_action *action, int32_t number,
                                  stoa_vec2 pivot, doom_line *line, bool *is_exact);

// Gives the control sectors the tags by which those triggers name them.
bool stoa__tag_polyobjects(doom_map *doom);
