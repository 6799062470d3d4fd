// Draws the views that monitors show, once the spans tell which of them are in sight.
#pragma once

#include "strips.h"

typedef struct monitor_picture {
    bool is_wanted;  // By the frame in hand.
    uint64_t moment; // At which it was drawn.
    stoa_frame frame;
    stoa_texture texture; // Of the frame's pixels.
} monitor_picture;

// {0} is ready for use.
typedef struct monitor_set {
    monitor_picture *pictures; // By monitor.
    uint32_t capacity;
    stoa_arena arena; // Lasts for one moment,
    uint64_t moment;  // which is one frame of the outermost renderer.
    bool has_scene;
    stoa_scene scene; // As the cameras see it.
} monitor_set;

// Notes those that the spans show. Returns false if there is no memory, as the next does.
bool stoa__find_monitors(monitor_set *set, const picture *pic, const strip_set *cut,
                         uint64_t moment, bool *any);

// Draws those that have not yet been drawn at this moment.
bool stoa__draw_monitors(monitor_set *set, const picture *pic, stoa_renderer *inner,
                         struct stoa_pool *pool);

void stoa__monitors_release(monitor_set *set);

// What a monitor shows in place of a texture, or NULL.
const stoa_texture *stoa__monitor_picture(const picture *pic, const stoa_texture *texture);
