// A world holds all simulation state. One thread uses it at a time; while a runner is running it,
// only its systems and the runner's hooks do.
#pragma once

#include <stoa/component.h>
#include <stoa/error.h>
#include <stoa/linkage.h>
#include <stoa/yaml.h>

STOA_BEGIN_DECLS

#define STOA_MAX_TYPES 4096
#define STOA_MAX_PLAYERS 64
#define STOA_MAX_ENTITIES (1u << 24) // With any one component, and from any one system.

typedef struct stoa_world stoa_world;

typedef struct stoa_world_desc {
    uint32_t tick_rate;     // Ticks a second; 0 means 35.
    uint64_t seed;          // Of every random stream.
    const stoa_type *input; // Declared with STOA_INPUT; NULL means none.
    uint32_t players;       // Input slots; 0 means 1.
    // Names the external data that the world depends on. A save or a demo that was made with
    // another fingerprint is refused, with both in the message.
    const char *fingerprint;
    // Raise it when the simulation changes: demos of other rules then play unverified.
    uint32_t rules;
    // If not NULL, a component in a level or an actor's file that the world does not know is passed
    // to this and left out. Otherwise it is an error.
    void (*skip_component)(void *context, const stoa_yaml_node *entry);
    void *context;
} stoa_world_desc;

// Copies desc, which may be NULL. On failure, fills err and returns NULL.
stoa_world *stoa_world_create(const stoa_world_desc *desc, stoa_error *err);
void stoa_world_destroy(stoa_world *world);

// Makes a type known, if it is not. Adding a system does this for the types that it declares.
bool stoa_world_register(stoa_world *world, const stoa_type *type, stoa_error *err);

// Makes and registers a type that has no C struct, as for a script. desc gives a `.name`, a role,
// fields and any options. Each field gives a name, a kind, any shape and any options; the size of a
// STOA_FIELD_STRING too. Offsets and the other sizes are worked out, as a C compiler would. A
// nested struct is a declared type, an earlier result or another such desc. `defaults` is a mapping
// or NULL. The type lasts as long as the world. On failure, fills err and returns NULL.
const stoa_type *stoa_world_define(stoa_world *world, const stoa_type *desc,
                                   const stoa_yaml_node *defaults, stoa_error *err);

// The registered type of that name, in any letter case, or NULL.
const stoa_type *stoa_world_find_type(const stoa_world *world, const char *name);

// Translates the fields that are declared with `.asset = kind`. Both functions are called only
// between ticks, by the thread that hashes, saves or loads.
typedef struct stoa_asset_kind {
    const char *kind;
    const char *(*name_of)(void *context, uint32_t asset); // NULL counts as "".
    bool (*find)(void *context, const char *name, uint32_t *asset);
    void *context;
} stoa_asset_kind;

// Copies the struct, and replaces an earlier one of the same kind.
bool stoa_world_add_asset_kind(stoa_world *world, const stoa_asset_kind *kind, stoa_error *err);

// Sets the fields of *value that a YAML mapping names and leaves the others, so that mappings can
// be layered over stoa_type_defaults. NULL or an empty value sets nothing. On failure, names the
// file and line and changes nothing. Unless *value lies in the world, the lists and strings that it
// gets last as long as the world does, so that it can serve as a prototype.
bool stoa_world_read_yaml(const stoa_world *world, const stoa_type *type,
                          const stoa_yaml_node *mapping, void *value, stoa_error *err);

// Fills type->size bytes at value.
void stoa_type_defaults(const stoa_type *type, void *value);

// Destroys every entity, drops pending events and resets singletons. The tick goes on.
void stoa_world_clear(stoa_world *world);

// The calls of stoa/entities.h return no error, so that systems stay short. The world keeps the
// first fault instead, such as a lack of memory or undeclared access; stepping, running and saving
// then fail with it until a save is loaded. This reports it.
bool stoa_world_check(const stoa_world *world, stoa_error *err);

uint64_t stoa_world_tick(const stoa_world *world); // Ticks completed.
uint32_t stoa_world_tick_rate(const stoa_world *world);
uint32_t stoa_world_players(const stoa_world *world); // Input slots.
size_t stoa_world_entities(const stoa_world *world);  // Those alive.

// Covers the state: fields, dense order, pending events, the id allocator, the seed
// and the tick. Padding, input and the order of registration do not count.
uint64_t stoa_world_hash(const stoa_world *world);

// Copies the components, singletons and input that are flagged `.snapshot` into a world that is
// only for reading. *snapshot is NULL or an earlier snapshot of this world, whose memory is reused.
// Release it with stoa_world_destroy. A runner makes these itself for presentation systems.
bool stoa_world_snapshot(const stoa_world *world, stoa_world **snapshot, stoa_error *err);

STOA_END_DECLS
