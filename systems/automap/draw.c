#include "automap.h"

#include <stoa/components.h>
#include <stoa/components/game.h>
#include <stoa/private/widgets.h>
#include <stoa/scope_players.h>
#include <stoa/scope_space.h>
#include <stoa/space.h>
#include <stoa/vector_math.h>

#include <math.h>

#define PAPER STOA_RGBA(10, 11, 16, 232)
#define GRID STOA_RGBA(120, 150, 200, 22)
#define OVERHEAD STOA_RGBA(96, 104, 168, 150)
#define UNDERFOOT STOA_RGBA(128, 84, 72, 150)
#define UNSEEN STOA_RGBA(74, 76, 84, 255)

#define LONGEST_STRIDE 128 // Map units in a tick. Anything longer is a teleport.

typedef struct projection {
    stoa_draw_list *list;
    stoa_vec2 frame, middle;
    float scale; // Pixels to a map unit.
    float pen;   // Pixels: a fine line.
} projection;

static stoa_vec2 project(const projection *on, stoa_vec2 at) {
    return (stoa_vec2){on->frame.x / 2 + (at.x - on->middle.x) * on->scale,
                       on->frame.y / 2 - (at.y - on->middle.y) * on->scale};
}

static void draw_grid(const projection *on) {
    float map_units = 128;
    while (map_units * on->scale < 32 * on->pen) map_units *= 2;
    float step = map_units * on->scale;
    stoa_vec2 origin = project(on, (stoa_vec2){0, 0});
    for (int i = 0; (float)(i - 1) * step < on->frame.x; i++)
        stoa_draw_rect(on->list,
                       (stoa_rect){fmodf(origin.x, step) + (float)i * step, 0, 1, on->frame.y},
                       GRID);
    for (int i = 0; (float)(i - 1) * step < on->frame.y; i++)
        stoa_draw_rect(on->list,
                       (stoa_rect){0, fmodf(origin.y, step) + (float)i * step, on->frame.x, 1},
                       GRID);
}

// The level between two snapshots, and the player's place in it.
typedef struct viewpoint {
    const stoa_automap *automap;
    stoa_space before, now;
    float blend;
    sector_layer layer;
    float feet;
    bool knows_all;
} viewpoint;

// As it lies from the player's. One of another stack counts as the player's own.
static sector_layer layer_of(const viewpoint *view, uint32_t sector) {
    const sector_layer *layers = view->automap->layers;
    if (!layers || sector >= stoa_level_sector_count(view->now.level) ||
        layers[sector].stack != view->layer.stack)
        return (sector_layer){0};
    return (sector_layer){.height = layers[sector].height - view->layer.height,
                          .offset = stoa_delta(view->layer.offset, layers[sector].offset)};
}

static stoa_vec2 between(stoa_vec2 from, stoa_vec2 to, float blend) {
    return stoa_add_scaled(from, stoa_delta(from, to), blend);
}

static stoa_wall wall_now(const viewpoint *view, uint32_t index) {
    stoa_wall wall = stoa_space_wall(view->now, index), was = stoa_space_wall(view->before, index);
    wall.start = between(was.start, wall.start, view->blend);
    wall.end = between(was.end, wall.end, view->blend);
    return wall;
}

// In the order in which they are drawn, so that corners belong to the bold.
typedef enum line_weight {
    OTHER_LAYER,
    FINE,
    BOLD,
} line_weight;

static void draw_walls(const projection *on, const viewpoint *view, line_weight weight) {
    const stoa_automap *automap = view->automap;
    const stoa_wall *walls = stoa_level_walls(view->now.level);
    for (uint32_t i = 0; i < automap->wall_count; i++) {
        const stoa_wall *wall = &walls[i];
        bool paired = wall->twin != STOA_NONE && wall->link == STOA_NONE;
        bool seen = wall->flags & STOA_WALL_MAPPED || automap->seen[i] ||
                    (paired && automap->seen[wall->twin]);
        if ((paired && wall->twin < i) || !(seen || view->knows_all)) continue;
        sector_layer layer = layer_of(view, wall->sector);
        stoa_pixel mark = seen && !layer.height ? automap->marks[i] : 0;
        stoa_pixel color = stoa__color_of_wall(view->now, wall, view->feet);
        if (color && !seen) color = UNSEEN;
        if (color && layer.height) color = layer.height > 0 ? OVERHEAD : UNDERFOOT;
        bool bold = mark || color == SOLID || color == LINK;
        if (!(mark || color) || weight != (layer.height ? OTHER_LAYER : bold ? BOLD : FINE))
            continue;
        stoa_wall posed = wall->flags & STOA_WALL_MOVES ? wall_now(view, i) : *wall;
        stoa_vec2 from = project(on, stoa_add_scaled(posed.start, layer.offset, 1));
        stoa_vec2 to = project(on, stoa_add_scaled(posed.end, layer.offset, 1));
        if (fmaxf(from.y, to.y) < 0 || fminf(from.y, to.y) > on->frame.y) continue;
        float thickness = on->pen * (mark ? 2.2f : bold ? 1.5f : 1);
        stoa_draw_line(on->list, from, to, thickness, mark ? mark : color);
    }
}

static void draw_arrow(const projection *on, stoa_vec2 at, float yaw, stoa_pixel color) {
    static const stoa_vec2 outline[] = {{1, 0}, {-0.8f, 0.7f}, {-0.4f, 0}, {-0.8f, -0.7f}, {1, 0}};
    float size = fmaxf(18 * on->scale, 6 * on->pen), radians = yaw * (float)M_PI / 180;
    stoa_vec2 ahead = {cosf(radians) * size, -sinf(radians) * size}, middle = project(on, at);
    stoa_vec2 points[sizeof outline / sizeof *outline];
    for (size_t i = 0; i < sizeof outline / sizeof *outline; i++) {
        points[i] = (stoa_vec2){middle.x + outline[i].x * ahead.x - outline[i].y * ahead.y,
                                middle.y + outline[i].x * ahead.y + outline[i].y * ahead.x};
        if (i) stoa_draw_line(on->list, points[i - 1], points[i], 1.6f * on->pen, color);
    }
}

static stoa_vec2 place_of(const stoa_world *previous, const stoa_world *current, float blend,
                          stoa_entity entity, stoa_vec2 otherwise) {
    const stoa_position *now = stoa_read(current, entity, stoa_position);
    const stoa_position *before = stoa_read(previous, entity, stoa_position);
    if (!now) return otherwise;
    if (!before || hypotf(now->at.x - before->at.x, now->at.y - before->at.y) > LONGEST_STRIDE)
        before = now;
    return between(stoa_xy(before->at), stoa_xy(now->at), blend);
}

// Rivals are not given away.
static void draw_players(const projection *on, const viewpoint *view, const stoa_world *previous,
                         const stoa_world *current) {
    bool allies = stoa_read_singleton(current, stoa_game)->mode == STOA_MODE_COOP;
    for (stoa_query each = stoa_each(current, stoa_player, stoa_orientation); stoa_next(&each);) {
        uint32_t slot = stoa_row_read(&each, stoa_player)->slot;
        bool is_own = slot == view->automap->desc.slot;
        if (!allies && !is_own) continue;
        const stoa_position *position = stoa_read(current, each.entity, stoa_position);
        stoa_vec2 at = place_of(previous, current, view->blend, each.entity, on->middle);
        if (position) at = stoa_add_scaled(at, layer_of(view, position->sector).offset, 1);
        draw_arrow(on, at, stoa_row_read(&each, stoa_orientation)->yaw,
                   is_own ? STOA_WHITE : stoa_player_color(slot));
    }
}

static void draw_legend(stoa_draw_list *list, const stoa_automap *automap, const stoa_world *world,
                        stoa_entity player) {
    stoa_ui ui = stoa_ui_pad(stoa_ui_snap(stoa_ui_begin(list, 32, 42), 10), 1, 0.5f);
    stoa_ui_label(stoa_ui_row(&ui, 1.45f), (stoa_ui_style){.size = 1.2f, .color = STOA_UI_GOLD},
                  "%s", automap->desc.title ? automap->desc.title : automap->desc.map->name);
    char figures[160] = "";
    stoa_printer out = {.text = figures, .size = sizeof figures};
    const stoa_tally *had = stoa_read(world, player, stoa_tally);
    const stoa_totals *all = stoa_read_singleton(world, stoa_totals);
    if (had)
        stoa_print(out, "Kills   %u/%u\nItems   %u/%u\nSecrets %u/%u\n", had->kills, all->kills,
                   had->items, all->items, had->secrets, all->secrets);
    uint32_t seconds = (uint32_t)(stoa_world_tick(world) / stoa_world_tick_rate(world));
    stoa_print(out, "Time    %u:%02u%s", seconds / 60, seconds % 60,
               automap->follows ? "" : "\nNot following");
    stoa_ui_text(ui, (stoa_ui_style){.size = 0.9f}, figures);
}

void stoa_automap_draw(stoa_automap *automap, const stoa_world *previous, const stoa_world *current,
                       float blend, float seconds, stoa_draw_list *list) {
    if (!automap->open) return;
    stoa_entity player = stoa_player_in_slot(current, automap->desc.slot);
    stoa__steer_automap(automap, place_of(previous, current, blend, player, automap->middle),
                        seconds);
    stoa_vec2 frame = stoa_draw_list_size(list);
    float shorter = fmaxf(fminf(frame.x, frame.y), 1);
    projection on = {list, frame, automap->middle, shorter / automap->span,
                     fmaxf(shorter / 600, 0.8f)};
    stoa_draw_rect(list, (stoa_rect){0, 0, frame.x, frame.y}, PAPER);
    draw_grid(&on);

    const stoa_powers *powers = stoa_read(current, player, stoa_powers);
    const stoa_position *position = stoa_read(current, player, stoa_position);
    const stoa_level *level = automap->desc.map->level;
    viewpoint view = {.automap = automap,
                      .before = stoa_space_of(previous, level),
                      .now = stoa_space_of(current, level),
                      .blend = blend,
                      .feet = position ? position->at.z : 0,
                      .knows_all = powers && powers->ticks_left[STOA_POWER_AREA_MAP]};
    if (automap->layers && position && position->sector < stoa_level_sector_count(level))
        view.layer = automap->layers[position->sector];
    if (automap->layers) draw_walls(&on, &view, OTHER_LAYER);
    draw_walls(&on, &view, FINE);
    draw_walls(&on, &view, BOLD);
    draw_players(&on, &view, previous, current);
    if (shorter >= 160) draw_legend(list, automap, current, player);
}
