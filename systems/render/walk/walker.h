// Walks a range of columns through the level together. Each column meets the walls that the ray
// walk would give it, nearest first, whichever other columns walk with it.
//
//     stoa__walk_from(walk, eye, sector, x0, x1);
//     for (crossing at; stoa__walk_next(walk, &at);)
//         if (can see through) stoa__walk_on(walk, &at, stoa__walk_behind(walk, &at), x0, x1);
#pragma once

#include "storeys.h"

// Neighbouring columns that have entered one scan, and wait to cross it.
typedef struct run {
    scan *scan;
    uint32_t x0, x1;
    double inv_depth; // Nearer runs go first, which gives their neighbours time to join them.
} run;

// Neighbouring columns that leave one scan by one wall.
typedef struct crossing {
    scan *scan;
    const seen_wall *wall; // NULL if they have leaked out of a broken map.
    uint32_t x0, x1;
} crossing;

// {0} is ready for stoa__walk_begin.
typedef struct walker {
    scan_cache scans;
    bool failed; // For want of memory.

    // By column: the inverse depth at which it entered its sector, and at which it leaves.
    double *entry, *exit;
    const seen_wall **exit_wall;

    run *waiting; // From left to right.
    uint32_t waiting_count;
    run current; // What is left of the run whose crossings are being handed out.
} walker;

// Starts a new moment or eye; earlier scans and views are gone. Returns false if there is no
// memory.
bool stoa__walk_begin(walker *walk, const stoa_scene *scene, const stoa_sector *sectors,
                      ray_fan fan);
void stoa__walk_release(walker *walk);

void stoa__walk_from(walker *walk, view *eye, uint32_t sector, uint32_t x0, uint32_t x1);
bool stoa__walk_next(walker *walk, crossing *at);

// The whole sector that lies through the opening, portal or mirror that a crossing leaves by.
// Returns NULL, and marks the walk as failed, if there is no memory.
scan *stoa__walk_behind(walker *walk, const crossing *at);

// Sends some of a crossing's columns on. The others end there.
void stoa__walk_on(walker *walk, const crossing *at, scan *behind, uint32_t x0, uint32_t x1);

// Only moves their entries on, for columns that are put aside.
void stoa__pass_wall(walker *walk, const crossing *at, const scan *behind, uint32_t x0,
                     uint32_t x1);

// Sets off columns that had been put aside, once the walk has ended and their entries are restored.
void stoa__walk_resume(walker *walk, scan *within, uint32_t x0, uint32_t x1);

// Rays that go through a plane portal cross the layer beyond it from where their column entered
// this sector, since nothing there stands in their way before they reach the plane. These give the
// storey that they start in, or NULL if there is none, and their entry.
scan *stoa__walk_past_plane(walker *walk, const scan *here, bool is_floor, uint32_t column);
double stoa__entry_past_plane(const walker *walk, uint32_t x);
