// Drawing one world from another. A server captures the types that are declared `.replicate`, and
// sends each viewer the difference from a capture that the viewer already has. This is the codec
// alone: stoa/server.h and stoa/client.h carry its bytes over a network.
#pragma once

#include <stoa/entities.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

#define STOA_MAX_REPLICATED_TEXT 256   // Bytes of a char array or an asset's name, with its zero.
#define STOA_MAX_REPLICATED_TEXTS 8192 // Different ones in use at once.
#define STOA_MAX_CAPTURE_NUMBERS (1u << 21) // Ids and elements of fields in one capture.
#define STOA_MAX_REPLICATED_EVENTS 256      // Of one type on their way; later ones are dropped.
#define STOA_MAX_REPLICATED_LIST_BYTES (64 << 20) // That one capture's lists take in a replica.

// What one viewer is to have at one tick. It never changes, and any thread may use it.
typedef struct stoa_capture stoa_capture;

stoa_capture *stoa_capture_retain(stoa_capture *capture); // Returns it. Both accept NULL.
void stoa_capture_release(stoa_capture *capture);

// Serves one world, at either end. Register the world's types and asset kinds first.
typedef struct stoa_replicator stoa_replicator;

// The world must outlive it. On failure, fills err and returns NULL.
stoa_replicator *stoa_replicator_create(const stoa_world *world, stoa_error *err);
void stoa_replicator_destroy(stoa_replicator *replicator);

// Two ends understand each other if this is the same at both.
uint64_t stoa_replicator_schema(const stoa_replicator *replicator);

// Covers what a viewer is sent of a world or a snapshot, but for events. A replica that has applied
// a capture has the same hash as the world that it was made of.
uint64_t stoa_replicator_hash(const stoa_replicator *replicator, const stoa_world *world,
                              stoa_entity viewer);

// The sending end, for one thread at a time.

// Takes the replicated events that have reached a tick or a world. They travel in the next 12
// captures, and a replica emits each once.
bool stoa_replicator_hear(stoa_replicator *replicator, const stoa_scope *scope, stoa_error *err);

// Fills captures[i], to be released, for each of the viewers. A viewer is sent its own entity
// unrounded, and with the components that are `.owner_only`. It may be no entity.
bool stoa_replicator_capture(stoa_replicator *replicator, const stoa_world *world,
                             const stoa_entity *viewers, uint32_t count, stoa_capture **captures,
                             stoa_error *err);

// Returns the bytes that turn `base`, which may be NULL, into `capture`. They last until the next
// call. NULL means that there is no memory.
const void *stoa_replicator_encode(stoa_replicator *replicator, const stoa_capture *base,
                                   const stoa_capture *capture, size_t *size);

// The receiving end.

// Takes any bytes, on any thread. On failure, fills err and returns NULL.
stoa_capture *stoa_replicator_decode(const stoa_replicator *replicator, const stoa_capture *base,
                                     const void *bytes, size_t size, stoa_error *err);

// Switches off the simulation systems that the world has so far. So both ends can build a world
// with the same code.
void stoa_world_become_replica(stoa_world *world);

// Replaces all entities with the capture's, under the same ids and in the order of those, and sets
// the replicated singletons and the count of ticks. Call it between ticks. If it fails, the world
// holds a part of the capture.
bool stoa_replicator_apply(stoa_replicator *replicator, const stoa_capture *capture, uint64_t tick,
                           stoa_world *replica, stoa_error *err);

STOA_END_DECLS
