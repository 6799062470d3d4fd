// Looking into a world, and changing it, by way of the field lists: for consoles and editors.
#pragma once

#include <stoa/arena.h>
#include <stoa/linkage.h>
#include <stoa/value.h>
#include <stoa/world.h>

STOA_BEGIN_DECLS

// The registered types, in the order that they became known. NULL past the last.
const stoa_type *stoa_world_type(const stoa_world *world, uint32_t index);

// Moves *entity from none to the first that is alive, or on to the next, in an order that spawning
// and destroying leave alone. It need not be alive still. Returns false after the last.
bool stoa_world_next_entity(const stoa_world *world, stoa_entity *entity);

// By its name or a former one, in any letter case. NULL if there is none.
const stoa_field *stoa_type_field(const stoa_type *type, const char *name);

// A value as YAML on one line, as in a dump of a save. It is safe to show in a terminal. Call it
// between ticks. NULL if there is no memory.
char *stoa_value_yaml(const stoa_world *world, stoa_value value, stoa_arena *arena);

// The same for a field of the struct at `value`.
char *stoa_field_text(const stoa_world *world, const stoa_field *field, const void *value,
                      stoa_arena *arena);

// The name of the asset that a value refers to, or "". Call it between ticks.
const char *stoa_value_asset(const stoa_world *world, stoa_value value);

typedef struct stoa_edit_desc {
    const stoa_type *type;
    // The part to set, such as "route[1].x"; NULL means the whole. The index just past the end of a
    // list adds an item.
    const char *path;
    const stoa_yaml_node *yaml;
    // Says which entity a word means. With NULL, entities are refused.
    bool (*find_entity)(void *context, const char *word, stoa_entity *entity, stoa_error *err);
    void *context;
} stoa_edit_desc;

// As stoa_world_read_yaml, for a value that lies in the world or is about to be added to it.
bool stoa_world_edit(stoa_world *world, void *value, const stoa_edit_desc *desc, stoa_error *err);

// As stoa_world_read_yaml with no world, for a game's own files. Lists and strings go in the arena.
// The mapping cannot name assets.
bool stoa_read_yaml(const stoa_type *type, const stoa_yaml_node *mapping, void *value,
                    stoa_arena *arena, stoa_error *err);

typedef struct stoa_entity_text {
    char text[32];
} stoa_entity_text;

// Such as "0.12.1", or "none"; and back.
stoa_entity_text stoa_entity_name(stoa_entity entity);
bool stoa_entity_named(const char *name, stoa_entity *entity);

// Changes the world on the strength of a tick's input alone, so that demos replay the change.
typedef struct stoa_world_editor {
    // Asked before each tick, once the input is known.
    bool (*when)(const stoa_world *world);
    // Runs while no system does, not even a presentation system. So it may touch any type, and
    // load assets.
    void (*run)(stoa_world *world, void *context);
    void *context;
} stoa_world_editor;

// Copies it, in place of any other.
void stoa_world_set_editor(stoa_world *world, const stoa_world_editor *editor);

STOA_END_DECLS
