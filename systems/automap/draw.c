#include "automap.h"

#include <stoa/components.h>
#include <stoa/components/game.h>
#include <stoa/private/widgets.h>
#include <stoa/scope_players.h>

#include <math.h>

#define PAPER STOA_RGBA(10, 11, 16, 232)
#define GRID STOA_RGBA(120, 150, 200, 22)
#define SOLID STOA_RGBA(226, 206, 170, 255)
#define STEP STOA_RGBA(150, 112, 76, 255)
#define LINTEL STOA_RGBA(88, 110, 130, 255)
#define DOOR STOA_RGBA(255, 150, 50, 255)
#define LINK STOA_RGBA(90, 220, 230, 255)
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

// 0 for a wall that is not worth a line.
static stoa_pixel color_of(const stoa_wall *wall, const stoa_sector_state *sectors) {
    if (wall->flags & STOA_WALL_UNMAPPED) return 0;
    if (wall->flags & STOA_WALL_DISGUISED) return SOLID;
    if (wall->link != STOA_NONE) return LINK;
    if (wall->behind == STOA_NONE) return SOLID;
    const stoa_sector_state *here = &sectors[wall->sector], *behind = &sectors[wall->behind];
    if (here->ceiling <= here->floor || behind->ceiling <= behind->floor) return DOOR;
    if (here->floor != behind->floor || wall->flags & STOA_WALL_BLOCKS) return STEP;
    return here->ceiling != behind->ceiling ? LINTEL : 0;
}

// Bold lines are drawn after fine ones, so that corners belong to them.
static void draw_walls(const projection *on, const stoa_automap *automap,
                       const stoa_sector_state *sectors, bool knows_all, bool bold) {
    const stoa_wall *walls = stoa_level_walls(automap->desc.map->level);
    for (uint32_t i = 0; i < automap->wall_count; i++) {
        const stoa_wall *wall = &walls[i];
        bool paired = wall->twin != STOA_NONE && wall->link == STOA_NONE;
        bool seen = automap->seen[i] || (paired && automap->seen[wall->twin]);
        if ((paired && wall->twin < i) || !(seen || knows_all)) continue;
        stoa_pixel mark = seen ? automap->marks[i] : 0, color = color_of(wall, sectors);
        if (!seen && color) color = UNSEEN;
        if (!(mark || color) || bold != (mark || color == SOLID || color == LINK)) continue;
        stoa_vec2 from = project(on, wall->start), to = project(on, wall->end);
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
    return (stoa_vec2){before->at.x + (now->at.x - before->at.x) * blend,
                       before->at.y + (now->at.y - before->at.y) * blend};
}

// Rivals are not given away.
static void draw_players(const projection *on, const stoa_world *previous,
                         const stoa_world *current, float blend, uint32_t own_slot) {
    bool allies = stoa_read_singleton(current, stoa_game)->mode == STOA_MODE_COOP;
    for (stoa_query query = stoa_each(current, stoa_player, stoa_orientation);
         stoa_next_span(&query);) {
        const stoa_player *players = stoa_span_read(&query, stoa_player);
        const stoa_orientation *facings = stoa_span_read(&query, stoa_orientation);
        for (size_t i = 0; i < query.count; i++)
            if (allies || players[i].slot == own_slot)
                draw_arrow(on, place_of(previous, current, blend, query.ids[i], on->middle),
                           facings[i].yaw,
                           players[i].slot == own_slot ? STOA_WHITE
                                                       : stoa_player_color(players[i].slot));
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
    bool knows_all = powers && powers->ticks_left[STOA_POWER_AREA_MAP];
    const stoa_sector_state *sectors = stoa_read_all(current, stoa_sector_state, NULL);
    draw_walls(&on, automap, sectors, knows_all, false);
    draw_walls(&on, automap, sectors, knows_all, true);
    draw_players(&on, previous, current, blend, automap->desc.slot);
    if (shorter >= 160) draw_legend(list, automap, current, player);
}
