// Textures that show a camera's view. Each has a number of its own, and is stretched to fill every
// wall and plane that has it.
#include "reading.h"

#include <stoa/text.h>

#include <math.h>

enum {
    MAX_MONITORS = 256
};

// Map units, for one that is on nothing that it can be fitted to.
#define USUAL_SIZE ((stoa_vec2){64, 48})

typedef struct pending_monitor {
    stoa_map_monitor monitor;
    const stoa_yaml_node *node;
} pending_monitor;

bool stoa__read_monitor(level_reader *reader, const stoa_yaml_node *node, texture_use *use) {
    static const stoa_yaml_node blank = {.text = "dark_marble"};
    const stoa_yaml_node *name = stoa_yaml_find(node, "name");
    *use = (texture_use){.name = name ? name : &blank, .monitor = node};
    return stoa_yaml_check_keys(node, (const char *const[]){"camera", "fov", "pitch", "name", NULL},
                                reader->err) &&
           stoa_yaml_expect(stoa_yaml_find(node, "camera"), STOA_YAML_SCALAR, reader->err) &&
           (*use->name->text || stoa_yaml_fail(name, reader->err, "needs the name of a texture"));
}

static pending_monitor *monitor_of(const level_reader *reader, uint32_t texture) {
    pending_monitor *all = reader->monitors.items;
    for (uint32_t i = 0; i < reader->monitors.count; i++)
        if (all[i].monitor.texture == texture) return &all[i];
    return NULL;
}

const stoa_yaml_node *stoa__monitor_node(const level_reader *reader, uint32_t texture) {
    const pending_monitor *found = monitor_of(reader, texture);
    return found ? found->node : NULL;
}

bool stoa__add_monitor(level_reader *reader, const stoa_yaml_node *node, uint32_t texture) {
    if (reader->monitors.count == MAX_MONITORS)
        return stoa__fail_limit(reader, node, MAX_MONITORS, "monitors");
    pending_monitor *made = stoa__append(reader, &reader->monitors, sizeof *made);
    if (!made) return false;
    *made = (pending_monitor){{.texture = texture}, node};
    return stoa__read_bounded(reader, stoa_yaml_find(node, "fov"), 1, 170, &made->monitor.fov) &&
           stoa__read_bounded(reader, stoa_yaml_find(node, "pitch"), -60, 60, &made->monitor.pitch);
}

// Sets *scale so that the texture covers an area once, if it is a monitor. The first such area
// gives the picture its shape.
static bool fit(const level_reader *reader, uint32_t texture, stoa_vec2 area, stoa_vec2 *scale) {
    pending_monitor *found = monitor_of(reader, texture);
    if (!found || !(area.x > 0 && area.y > 0)) return false;
    stoa_vec2 *size = &found->monitor.size;
    if (size->x == 0) *size = area;
    *scale = (stoa_vec2){size->x / area.x, size->y / area.y};
    return true;
}

// North is up on a floor, and south on a ceiling, which is seen from the other side.
static void fit_plane(const level_reader *reader, stoa_plane *plane, stoa_box box, bool is_floor) {
    stoa_vec2 scale;
    if (!fit(reader, plane->texture, (stoa_vec2){box.high.x - box.low.x, box.high.y - box.low.y},
             &scale))
        return;
    plane->u_axis = (stoa_vec2){scale.x, 0};
    plane->v_axis = (stoa_vec2){0, is_floor ? -scale.y : scale.y};
    plane->offset =
        (stoa_vec2){-box.low.x * scale.x, (is_floor ? box.high.y : -box.low.y) * scale.y};
}

void stoa__fit_monitors_to_planes(level_reader *reader) {
    stoa_polygon *polygons = reader->polygons.items;
    for (uint32_t i = 0; reader->monitors.count && i < reader->polygons.count; i++) {
        stoa_box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
        for (uint32_t j = 0; j < polygons[i].corner_count; j++) {
            stoa_vec2 at = polygons[i].corners[j];
            box = (stoa_box){{fminf(box.low.x, at.x), fminf(box.low.y, at.y)},
                             {fmaxf(box.high.x, at.x), fmaxf(box.high.y, at.y)}};
        }
        fit_plane(reader, &polygons[i].sector.floor, box, true);
        fit_plane(reader, &polygons[i].sector.ceiling, box, false);
    }
}

static void fit_part(const level_reader *reader, stoa_wall_part *part, stoa_vec2 area,
                     stoa_anchor top) {
    if (!fit(reader, part->texture, area, &part->scale)) return;
    part->offset = (stoa_vec2){0, 0};
    part->anchor = top;
}

static void fit_side(const level_reader *reader, stoa_wall_look *look, float length,
                     const stoa_sector *here, const stoa_sector *behind) {
    float top = fminf(here->ceiling.height, behind->ceiling.height);
    float bottom = fmaxf(here->floor.height, behind->floor.height);
    fit_part(reader, &look->middle, (stoa_vec2){length, top - bottom}, STOA_ANCHOR_CEILING);
    fit_part(reader, &look->upper, (stoa_vec2){length, here->ceiling.height - top},
             STOA_ANCHOR_CEILING);
    fit_part(reader, &look->lower, (stoa_vec2){length, bottom - here->floor.height},
             STOA_ANCHOR_FLOOR_BEHIND);
}

bool stoa__fit_monitors_to_walls(level_reader *reader, stoa_level_desc *level) {
    if (!reader->monitors.count) return true;
    stoa_line_desc *lines =
        stoa_arena_copy(&reader->map->arena, level->lines, level->line_count, sizeof *lines);
    if (!lines) return stoa_fail_memory(reader->err);
    for (stoa_line_desc *line = lines; line < lines + level->line_count; line++) {
        float x = line->end.x - line->start.x, y = line->end.y - line->start.y;
        const stoa_sector *front = &level->sectors[line->front.sector];
        const stoa_sector *back = line->two_sided ? &level->sectors[line->back.sector] : front;
        fit_side(reader, &line->front.look, sqrtf(x * x + y * y), front, back);
        if (line->two_sided) fit_side(reader, &line->back.look, sqrtf(x * x + y * y), back, front);
    }
    level->lines = lines;
    return true;
}

static bool find_camera(level_reader *reader, const stoa_yaml_node *name, uint32_t *camera) {
    const stoa_map *map = reader->map;
    uint32_t count = 0;
    for (uint32_t i = 0; i < map->thing_count; i++) {
        if (!map->things[i].label || !stoa_same_name(map->things[i].label, name->text)) continue;
        *camera = i;
        count++;
    }
    return count == 1 || stoa_yaml_fail(name, reader->err, "%s this name",
                                        count ? "more than one thing has" : "no thing has");
}

bool stoa__place_monitors(level_reader *reader) {
    stoa_map *map = reader->map;
    const pending_monitor *pending = reader->monitors.items;
    map->monitors = stoa_arena_take(&map->arena, reader->monitors.count, sizeof *map->monitors);
    if (!map->monitors) return stoa_fail_memory(reader->err);
    for (uint32_t i = 0; i < reader->monitors.count; i++) {
        stoa_map_monitor made = pending[i].monitor;
        if (made.size.x == 0) made.size = USUAL_SIZE;
        if (!find_camera(reader, stoa_yaml_find(pending[i].node, "camera"), &made.camera))
            return false;
        map->monitors[map->monitor_count++] = made;
    }
    return true;
}
