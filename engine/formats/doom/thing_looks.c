// How UDMF scales a thing's sprite and makes it translucent.
#include "doom/doom_map.h"

#include <stoa/text.h>
#include <stoa/vector_math.h>

#define MOST_STRETCH 4096.0f

// A negative scale flips.
static void read_scales(const doom_thing *from, stoa_thing *thing) {
    float both = from->scale > 0 ? from->scale : 1;
    float x = from->look.scale_x != 0 ? from->look.scale_x : both, y = from->look.scale_y;
    thing->scale = stoa_max(y != 0 ? y : from->scale, 0);
    float across = fabsf(x) / (thing->scale > 0 ? thing->scale : 1);
    if (across != 1) thing->look.stretch.x = across;
    if (y < 0) thing->look.stretch.y = -y;
    thing->look.flip_x |= x < 0;
    thing->look.flip_y |= y < 0;
}

static void read_style(stoa_map *map, const doom_thing_look *from, stoa_thing_look *look) {
    const char *style = from->style && *from->style ? from->style : "translucent";
    if (stoa_same_name(style, "normal")) return;
    look->additive = stoa_same_name(style, "add") || stoa_same_name(style, "additive");
    look->translucency = stoa_same_name(style, "none") ? 1 : 1 - stoa_clamp(from->alpha, 0, 1);
    if (!look->additive && !stoa_same_name(style, "translucent") && !stoa_same_name(style, "none"))
        stoa_map_unsupported(map, "render styles of things, but for translucent, add and none");
}

static stoa_vec2 bounded(stoa_vec2 value, float low, float high) {
    return (stoa_vec2){stoa_clamp(value.x, low, high), stoa_clamp(value.y, low, high)};
}

void stoa__doom_thing_look(stoa_map *map, const doom_thing *from, stoa_thing *thing) {
    const float far = STOA_LEVEL_MAX_COORDINATE;
    const doom_thing_look *given = &from->look;
    bool is_known = given->alignment >= 0 && given->alignment <= STOA_ALIGN_CEILING;
    thing->look = (stoa_thing_look){.alignment = is_known ? (stoa_alignment)given->alignment
                                                          : STOA_ALIGN_CAMERA,
                                    .stretch = given->stretch,
                                    .flip_x = given->flags & LOOK_FLIP_X,
                                    .flip_y = given->flags & LOOK_FLIP_Y,
                                    .centered = given->flags & LOOK_CENTERED,
                                    .one_sided = given->flags & LOOK_ONE_SIDED,
                                    .glows = given->flags & LOOK_GLOWS,
                                    .light = stoa_clamp(given->light, -1, 1),
                                    .is_decal = given->flags & LOOK_DECAL};
    read_scales(from, thing);
    thing->look.stretch = bounded(thing->look.stretch, 0, MOST_STRETCH);
    read_style(map, given, &thing->look);
    if (thing->kind != STOA_THING_DECORATION) return;
    thing->radius = stoa_clamp(given->radius, 0, far);
    thing->solid = (stoa_thing_solid){.blocks_bodies = given->flags & LOOK_BLOCKS_BODIES,
                                      .blocks_shots = given->flags & LOOK_BLOCKS_SHOTS,
                                      .size = bounded(given->size, 0, far),
                                      .origin = bounded(given->origin, -far, far)};
}
