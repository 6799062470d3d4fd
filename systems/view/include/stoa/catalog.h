// Numbers for the sprite poses and models that components refer to, from 1; 0 is none. Whatever is
// asked for is loaded at once, so that a frame never loads or looks up a name. One thread adds to a
// catalog at a time, and not while a frame is being built from it.
#pragma once

#include <stoa/art.h>
#include <stoa/linkage.h>
#include <stoa/model.h>
#include <stoa/world.h>

STOA_BEGIN_DECLS

typedef struct stoa_catalog stoa_catalog;

typedef struct stoa_catalog_desc {
    stoa_packs *packs; // Borrowed, like art.
    stoa_art *art;
    // Hears why a pose or a model got a placeholder. May be NULL.
    void (*warn)(void *context, const stoa_error *why);
    void *context;
} stoa_catalog_desc;

// On failure, fills err and returns NULL.
stoa_catalog *stoa_catalog_create(const stoa_catalog_desc *desc, stoa_error *err);
void stoa_catalog_destroy(stoa_catalog *catalog);

// Has a world translate its "pose" and "model" fields through the catalog, which must outlive it.
bool stoa_catalog_attach(stoa_catalog *catalog, stoa_world *world, stoa_error *err);

// These fail only for want of memory. A pose is named as for stoa_art_pose, such as "TROOA", and a
// model by its path in the packs. The empty name is number 0.
bool stoa_catalog_find_pose(stoa_catalog *catalog, const char *name, uint32_t *number);
bool stoa_catalog_find_model(stoa_catalog *catalog, const char *path, uint32_t *number);

// NULL for 0, and for a number that was never given out. Every model is one map unit tall.
const stoa_sprite_pose *stoa_catalog_pose(const stoa_catalog *catalog, uint32_t number);
const stoa_model *stoa_catalog_model(const stoa_catalog *catalog, uint32_t number);

STOA_END_DECLS
