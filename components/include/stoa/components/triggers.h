// What has become of a map's triggers and special sectors.
#pragma once

#include <stoa/component.h>

// One for each trigger of the map, in its order.
typedef struct stoa_trigger_state {
    bool spent;    // For the first step of a sequence: also while the sequence runs.
    bool reversed; // Its stairs go the other way next time.
} stoa_trigger_state;
STOA_COMPONENT(stoa_trigger_state, .keeps_order = true, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_trigger_state, spent),
                           STOA_FIELD(stoa_trigger_state, reversed)));

// One for each sector, in order.
typedef struct stoa_sector_status {
    stoa_entity movers[2]; // Of its floor and its ceiling, while they move.
    uint32_t damage;       // Hit points that its floor takes at a time.
    bool secret;           // Until it is found.
    bool ends_level;
    bool has_light_effect;
    stoa_entity wall_mover; // Of the wall group that it controls, while that has one.
    stoa_entity heard;      // Who last made a noise that reached it.
    uint8_t effects;        // stoa_sector_effects
} stoa_sector_status;
STOA_COMPONENT(stoa_sector_status, .keeps_order = true, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_sector_status, movers),
                           STOA_FIELD(stoa_sector_status, damage, .unit = "hit points"),
                           STOA_FIELD(stoa_sector_status, secret),
                           STOA_FIELD(stoa_sector_status, ends_level),
                           STOA_FIELD(stoa_sector_status, has_light_effect),
                           STOA_FIELD(stoa_sector_status, wall_mover),
                           STOA_FIELD(stoa_sector_status, heard),
                           STOA_FIELD(stoa_sector_status, effects)));

// One for each sector, in order.
typedef struct stoa_sector_look {
    uint32_t textures[2]; // Of its floor and its ceiling, by the level's numbers.
} stoa_sector_look;
STOA_COMPONENT(stoa_sector_look, .keeps_order = true, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_sector_look, textures, .read_only = true)));

// The front of a line shows its switch pressed.
typedef struct stoa_switch {
    uint32_t line;
    uint32_t ticks_left; // Until it springs back; 0 is never.
    uint64_t pressed_at; // The tick, for a switch with frames.
} stoa_switch;
STOA_COMPONENT(stoa_switch, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_switch, line, .read_only = true),
                           STOA_FIELD(stoa_switch, ticks_left),
                           STOA_FIELD(stoa_switch, pressed_at)));

// Where a body or a missile was a tick ago, to tell which lines it has crossed. Whoever puts one
// somewhere else removes this, or the jump may count as a walk.
typedef struct stoa_previous_position {
    stoa_vec2 at;
    uint32_t sector;
} stoa_previous_position;
STOA_COMPONENT(stoa_previous_position, .name = "footprint",
               STOA_FIELDS(STOA_FIELD(stoa_previous_position, at, .unit = "map units"),
                           STOA_FIELD(stoa_previous_position, sector, .read_only = true)));

// Where a player has been, for the triggers of sectors and things.
typedef struct stoa_visit {
    uint32_t sector;
    bool has_stood;  // On its floor, since coming in.
    bool is_level;   // With a thing in it that waits for that.
    bool has_landed; // A teleport has put it there, so the one that leads back does not take it.
    bool is_standing;
} stoa_visit;
STOA_COMPONENT(stoa_visit,
               STOA_FIELDS(STOA_FIELD(stoa_visit, sector, .read_only = true),
                           STOA_FIELD(stoa_visit, has_stood), STOA_FIELD(stoa_visit, is_level),
                           STOA_FIELD(stoa_visit, has_landed),
                           STOA_FIELD(stoa_visit, is_standing)));

// A player has not let go of `use` since it last counted.
STOA_TAG(stoa_using);

// A player who has been teleported cannot walk for a moment.
typedef struct stoa_teleport_freeze {
    uint32_t ticks_left;
} stoa_teleport_freeze;
STOA_COMPONENT(stoa_teleport_freeze, .name = "dazed", .replicate = true, .owner_only = true,
               STOA_FIELDS(STOA_FIELD(stoa_teleport_freeze, ticks_left)));

// Something tries to set off a trigger of the map.
typedef struct stoa_activation {
    uint32_t trigger;
    uint32_t when;  // The one stoa_when that has come about.
    stoa_entity by; // Or none.
    bool from_behind;
} stoa_activation;
STOA_EVENT(stoa_activation,
           STOA_FIELDS(STOA_FIELD(stoa_activation, trigger, .read_only = true),
                       STOA_FIELD(stoa_activation, when), STOA_FIELD(stoa_activation, by),
                       STOA_FIELD(stoa_activation, from_behind)));

// A teleport has been set off.
typedef struct stoa_teleport_request {
    uint32_t trigger;
    stoa_entity body;
    bool spends; // The trigger, if the body goes.
} stoa_teleport_request;
STOA_EVENT(stoa_teleport_request, .name = "departure",
           STOA_FIELDS(STOA_FIELD(stoa_teleport_request, trigger, .read_only = true),
                       STOA_FIELD(stoa_teleport_request, body),
                       STOA_FIELD(stoa_teleport_request, spends)));

// A trigger has been set off, and its action waits out its delay. The entity ends with the wait.
typedef struct stoa_delayed_action {
    uint32_t trigger;
    uint32_t when; // As in the stoa_activation.
    stoa_entity by;
    uint32_t ticks_left;
} stoa_delayed_action;
STOA_COMPONENT(stoa_delayed_action,
               STOA_FIELDS(STOA_FIELD(stoa_delayed_action, trigger, .read_only = true),
                           STOA_FIELD(stoa_delayed_action, when),
                           STOA_FIELD(stoa_delayed_action, by),
                           STOA_FIELD(stoa_delayed_action, ticks_left)));

// A scroller has been set off in play.
typedef struct stoa_scroll_start {
    uint32_t trigger;
} stoa_scroll_start;
STOA_EVENT(stoa_scroll_start,
           STOA_FIELDS(STOA_FIELD(stoa_scroll_start, trigger, .read_only = true)));

// Ties an entity to the triggers that act on it, or that it sets off.
typedef struct stoa_tagged_thing {
    uint32_t tag;   // 0 is none.
    uint32_t thing; // Among the map's, from 1; or 0 for one that came later.
} stoa_tagged_thing;
STOA_COMPONENT(stoa_tagged_thing,
               STOA_FIELDS(STOA_FIELD(stoa_tagged_thing, tag),
                           STOA_FIELD(stoa_tagged_thing, thing, .read_only = true)));

// A monster stands frozen, and only a telefrag hurts it. A light is out.
STOA_TAG(stoa_dormant);

// A trigger that acts on things has been set off.
typedef struct stoa_thing_request {
    uint32_t trigger;
    stoa_entity by;
} stoa_thing_request;
STOA_EVENT(stoa_thing_request,
           STOA_FIELDS(STOA_FIELD(stoa_thing_request, trigger, .read_only = true),
                       STOA_FIELD(stoa_thing_request, by)));
