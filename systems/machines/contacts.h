// The sectors whose friction, belts and winds act on a body.
#pragma once

#include "specials.h"

typedef struct sector_contact {
    uint32_t sector; // For a slab, its control sector.
    bool on_floor;   // Or under it, beside a step.
    bool in_water;   // Its feet are,
    bool submerged;  // or its eyes too.
} sector_contact;

enum {
    MAX_CONTACTS = 64 // Any more are overlooked.
};

typedef struct contact_list {
    sector_contact items[MAX_CONTACTS];
    uint32_t count;
} contact_list;

// Doom's items are 40 units wide. Ours are smaller, but belts must reach them just as soon.
static inline float contact_radius(const stoa_body *body) {
    return body->fenced && !body->solid ? fmaxf(body->radius, 20) : body->radius;
}

// Under Doom's rules, these are all that the square around the body overlaps. Otherwise they are
// what its centre is in and on. A ghost has none.
void stoa__find_contacts(const stoa_specials *specials, stoa_space space, const stoa_body *body,
                         const stoa_position *position, contact_list *found);
