// Drawing a session with no display.
#pragma once

#include "session.h"

#include <stoa/renderer.h>

typedef struct picture {
    const stoa_stage *stage;
    stoa_renderer *renderer;
    stoa_render_options options;
    stoa_viewer viewer;
    bool no_lights;
    stoa_frame frame;
    stoa_arena scene_memory;
} picture;

stoa_renderer_desc chosen_renderer(const options *given);

// Such art gets mipmaps. That of one texel to the map unit keeps the sharp look its authors knew.
bool has_fine_art(const stoa_stage *stage);
stoa_render_options chosen_render_options(const options *given, const stoa_stage *stage);

// Close it even if this fails.
bool picture_open(picture *canvas, const options *given, const stoa_stage *stage, picture_size size,
                  stoa_error *err);
void picture_close(picture *canvas);

// From snapshots to a finished frame, as in play.
bool picture_draw(picture *canvas, const stoa_snapshot_pair *snapshots, stoa_error *err);
