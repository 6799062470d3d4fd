// Writes things as UDMF. What has no number in Doom's editors is a map spot with keys of our own.
#include "doom/polyobjects.h"
#include "scanner.h"
#include "tools/export.h"

#include <stoa/space.h>
#include <stoa/yaml.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The last digit of a light's type.
static int style_of(const stoa_pulse *pulse) {
    static const int styles[] = {[STOA_WAVE_SINE] = 1,
                                 [STOA_WAVE_FLICKER] = 2,
                                 [STOA_WAVE_SECTOR] = 3,
                                 [STOA_WAVE_RANDOM] = 4};
    return pulse->growth != 0 && pulse->wave <= STOA_WAVE_SECTOR ? styles[pulse->wave] : 0;
}

static int64_t type_of(const stoa_thing *thing) {
    switch (thing->kind) {
    case STOA_THING_PLAYER_START:
        return thing->number <= 4 ? thing->number : (int64_t)thing->number + FIFTH_PLAYER_START - 5;
    case STOA_THING_DEATHMATCH_START: return DEATHMATCH_START;
    case STOA_THING_LANDING: return TELEPORT_LANDING;
    case STOA_THING_LIGHT: return FIRST_LIGHT + style_of(&thing->pulse);
    case STOA_THING_ACTOR: return thing->number ? (int32_t)thing->number : MAP_SPOT;
    default: return MAP_SPOT;
    }
}

static void put_scalar(FILE *out, const char *text) {
    fputc('"', out);
    for (; *text; text++) {
        bool escaped = (uint8_t)*text < ' ' || *text == '"' || *text == '\\' || *text == 0x7f;
        fprintf(out, escaped ? "\\x%02x" : "%c", *text);
    }
    fputc('"', out);
}

// In YAML's flow style, on one line.
static void put_node(FILE *out, const stoa_yaml_node *node) {
    if (node->kind == STOA_YAML_SCALAR) {
        put_scalar(out, node->text);
        return;
    }
    fputc(node->kind == STOA_YAML_MAP ? '{' : '[', out);
    for (uint32_t i = 0; i < node->count; i++) {
        if (i) fputs(", ", out);
        if (node->kind == STOA_YAML_MAP) {
            put_scalar(out, node->items[i].key);
            fputs(": ", out);
        }
        put_node(out, &node->items[i]);
    }
    fputc(node->kind == STOA_YAML_MAP ? '}' : ']', out);
}

static bool put_components(FILE *out, const stoa_yaml_node *components, stoa_error *err) {
    char *text = NULL;
    size_t size = 0;
    FILE *yaml = open_memstream(&text, &size);
    if (!yaml) return stoa_fail_memory(err);
    put_node(yaml, components);
    bool whole = !ferror(yaml);
    whole &= fclose(yaml) == 0;
    if (whole) stoa__put_string(out, "user_components", text);
    free(text);
    if (!whole) return stoa_fail_memory(err);
    return size < SCANNER_MAX_TOKEN ||
           stoa_fail(err, STOA_ERR_LIMIT, "%s:%u: the components are too long for a UDMF string",
                     components->file, components->line);
}

static bool put_name(const exporter *export, const char *key, const char *name) {
    stoa__put_string(export->out, key, name);
    return strlen(name) < SCANNER_MAX_TOKEN ||
           stoa_fail(export->err, STOA_ERR_LIMIT,
                     "the name \"%.40s\" is too long for a UDMF string", name);
}

static void put_light(FILE *out, const stoa_thing *thing) {
    stoa__put_rounded(out, "arg0", thing->color.r * 255, 0);
    stoa__put_rounded(out, "arg1", thing->color.g * 255, 0);
    stoa__put_rounded(out, "arg2", thing->color.b * 255, 0);
    stoa__put_rounded(out, "arg3", thing->radius / 2, 0);
    if (style_of(&thing->pulse))
        stoa__put_rounded(out, "arg4", (thing->radius + thing->pulse.growth) / 2, 0);
}

static void put_look(FILE *out, const stoa_thing *thing) {
    const stoa_thing_look *look = &thing->look;
    stoa__put_float(out, "alpha", 1 - look->translucency, 1);
    if (look->additive || look->translucency > 0)
        stoa__put_string(out, "renderstyle", look->additive ? "add" : "translucent");
    stoa__put_integer(out, "user_alignment", look->alignment, STOA_ALIGN_CAMERA);
    stoa__put_float(out, "user_stretch_x", look->stretch.x, 0);
    stoa__put_float(out, "user_stretch_y", look->stretch.y, 0);
    stoa__put_float(out, "user_light", look->light, 0);
    stoa__put_flag(out, "user_flip_x", look->flip_x);
    stoa__put_flag(out, "user_flip_y", look->flip_y);
    stoa__put_flag(out, "user_centered", look->centered);
    stoa__put_flag(out, "user_one_sided", look->one_sided);
    stoa__put_flag(out, "user_glows", look->glows);
    stoa__put_flag(out, "user_decal", look->is_decal);
    stoa__put_flag(out, "user_blocks_bodies", thing->solid.blocks_bodies);
    stoa__put_flag(out, "user_blocks_shots", thing->solid.blocks_shots);
    stoa__put_float(out, "user_size_x", thing->solid.size.x, 0);
    stoa__put_float(out, "user_size_y", thing->solid.size.y, 0);
    stoa__put_float(out, "user_origin_x", thing->solid.origin.x, 0);
    stoa__put_float(out, "user_origin_y", thing->solid.origin.y, 0);
    if (thing->kind == STOA_THING_DECORATION) stoa__put_float(out, "user_radius", thing->radius, 0);
}

static bool put_thing(const exporter *export, uint32_t index) {
    const stoa_thing *thing = &export->map->things[index];
    stoa_vec2 at = {thing->position.x, thing->position.y};
    FILE *out = export->out;
    fprintf(out, "\nthing // %u\n{\n", index);
    stoa__put_float(out, "x", at.x, NAN);
    stoa__put_float(out, "y", at.y, NAN);
    stoa_space space = stoa_level_at_rest(export->map->level);
    double storey = thing->slab && thing->sector != STOA_NONE
                        ? stoa_floor_at(space, thing->slab - 1, at.x, at.y) -
                              stoa_floor_at(space, thing->sector, at.x, at.y)
                        : 0;
    stoa__put_float(out, "height", thing->height + (float)storey, 0);
    stoa__put_integer(out, "user_slab", thing->slab, 0);
    stoa__put_flag(out, "user_in_storey", thing->flags & STOA_THING_IN_STOREY);
    stoa__put_flag(out, "user_rides_floor", thing->flags & STOA_THING_RIDES_FLOOR);
    stoa__put_rounded(out, "angle", thing->yaw, 0);
    stoa__put_integer(out, "type", type_of(thing), INT64_MIN);
    stoa__put_integer(out, "id", (int32_t)thing->tag, 0);
    stoa__put_float(out, "scale", thing->scale, 0);
    for (int skill = 0; skill < 5; skill++)
        if (thing->skills >> skill & 1) fprintf(out, "skill%d = true;\n", skill + 1);
    stoa__put_flag(out, "single", thing->flags & STOA_THING_SINGLE);
    stoa__put_flag(out, "coop", thing->flags & STOA_THING_COOP);
    stoa__put_flag(out, "dm", thing->flags & STOA_THING_DEATHMATCH);
    stoa__put_flag(out, "ambush", thing->flags & STOA_THING_AMBUSH);
    stoa__put_flag(out, "friend", thing->flags & STOA_THING_FRIENDLY);
    stoa__put_flag(out, "dormant", thing->flags & STOA_THING_DORMANT);
    if (thing->kind == STOA_THING_PLAYER_START) stoa__put_integer(out, "arg0", thing->entrance, 0);
    if (thing->kind == STOA_THING_LIGHT) put_light(out, thing);
    put_look(out, thing);
    if (thing->kind == STOA_THING_ACTOR && thing->name)
        stoa__put_string(out, "user_actor", thing->name);
    if (thing->label && !put_name(export, "user_name", thing->label)) return false;
    if (export->decoration_names[index])
        stoa__put_string(out, "user_picture", export->decoration_names[index]);
    stoa__put_integer(out, "user_sector", thing->sector,
                      thing->slab ? STOA_NONE : stoa_level_sector_at(export->map->level, at));
    if (thing->components && !put_components(out, thing->components, export->err)) return false;
    fputs("}\n", out);
    return true;
}

// A map spot at the shape's place.
static bool put_shape_name(const exporter *export, const stoa_named_shape *shape) {
    FILE *out = export->out;
    stoa_vec3 at = shape->position;
    double floor = stoa_floor_at(stoa_level_at_rest(export->map->level), shape->sector, at.x, at.y);
    fputs("\nthing\n{\n", out);
    stoa__put_float(out, "x", at.x, NAN);
    stoa__put_float(out, "y", at.y, NAN);
    stoa__put_float(out, "height", at.z - (float)floor, 0);
    stoa__put_integer(out, "type", MAP_SPOT, 0);
    stoa__put_integer(out, "user_sector", shape->sector, STOA_NONE);
    stoa__put_integer(out, "user_slab", shape->slab, 0);
    stoa__put_flag(out, "user_solid", shape->is_solid);
    if (!put_name(export, "user_shape", shape->name)) return false;
    fputs("}\n", out);
    return true;
}

static void put_polyobject_thing(FILE *out, stoa_vec2 at, int32_t type, uint32_t number) {
    fputs("\nthing\n{\n", out);
    stoa__put_float(out, "x", at.x, NAN);
    stoa__put_float(out, "y", at.y, NAN);
    stoa__put_integer(out, "type", type, 0);
    stoa__put_integer(out, "angle", number, 0);
    fputs("}\n", out);
}

static void put_polyobject_things(const exporter *export) {
    const stoa_level_desc *source = &export->map->source;
    for (uint32_t i = 0; i < source->group_count; i++) {
        const planned_polyobject *own = &export->polyobjects.groups[i];
        stoa_vec2 pivot = source->groups[i].pivot;
        if (!own->is_written) continue;
        put_polyobject_thing(export->out, (stoa_vec2){pivot.x + own->away.x, pivot.y + own->away.y},
                             ZDOOM_ANCHOR, i + 1);
        put_polyobject_thing(export->out, pivot, ZDOOM_ANCHOR + 1 + own->crushes, i + 1);
    }
}

bool stoa__export_things(exporter *export) {
    for (uint32_t i = 0; i < export->map->thing_count; i++)
        if (!put_thing(export, i)) return false;
    for (uint32_t i = 0; i < export->map->shape_count; i++)
        if (!put_shape_name(export, &export->map->shapes[i])) return false;
    put_polyobject_things(export);
    return true;
}
