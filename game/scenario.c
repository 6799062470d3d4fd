#include "scenario.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

scenario scenario_from_options(const options *given) {
    scenario start = {.gallery = given->gallery_level != STOA_NONE,
                      .skill = given->skill,
                      .no_monsters = given->no_monsters,
                      .lights = given->lights,
                      .at = given->at,
                      .angle = given->angle,
                      .pitch = given->pitch};
    if (start.gallery) snprintf(start.map, sizeof start.map, "gallery%u", given->gallery_level);
    if (given->map) snprintf(start.map, sizeof start.map, "%s", given->map);
    return start;
}

// A name need not be UTF-8, which JSON demands, so the names follow it as lines of their own.
#define NOTE_SHAPE "{s:b, s:i, s:b, s:i, s:[i,f,f,f], s:[b,f], s:[b,f], s:s}"

char *scenario_to_note(const scenario *start) {
    const stoa_vec3 *at = &start->at.point;
    json_t *settings =
        json_pack(NOTE_SHAPE, "gallery", start->gallery, "skill", (int)start->skill, "no_monsters",
                  start->no_monsters, "lights", (int)start->lights, "at", (int)start->at.axes,
                  at->x, at->y, at->z, "angle", start->angle.given, start->angle.value, "pitch",
                  start->pitch.given, start->pitch.value, "fingerprint", start->fingerprint);
    char *line = json_dumps(settings, JSON_REAL_PRECISION(9)), *note = NULL;
    if (line && asprintf(&note, "%s\n%s\n%s", line, start->map, start->pack_names) < 0) note = NULL;
    free(line);
    json_decref(settings);
    return note;
}

static bool read_settings(json_t *settings, scenario *start) {
    int gallery, skill, no_monsters, lights, axes, has_angle, has_pitch;
    double x, y, z, angle, pitch;
    const char *fingerprint;
    if (json_unpack(settings, NOTE_SHAPE, "gallery", &gallery, "skill", &skill, "no_monsters",
                    &no_monsters, "lights", &lights, "at", &axes, &x, &y, &z, "angle", &has_angle,
                    &angle, "pitch", &has_pitch, &pitch, "fingerprint", &fingerprint) != 0)
        return false;
    *start = (scenario){.gallery = gallery,
                        .skill = (uint32_t)skill,
                        .no_monsters = no_monsters,
                        .lights = (uint32_t)lights,
                        .at = {(uint32_t)axes, {(float)x, (float)y, (float)z}},
                        .angle = {has_angle, (float)angle},
                        .pitch = {has_pitch, (float)pitch}};
    snprintf(start->fingerprint, sizeof start->fingerprint, "%s", fingerprint);
    return skill >= 1 && skill <= 5 && start->lights <= MAX_ADDED_LIGHTS;
}

bool scenario_from_note(const char *note, scenario *start, stoa_error *err) {
    const char *map = strchr(note, '\n'), *packs = map ? strchr(map + 1, '\n') : NULL;
    json_t *settings = packs ? json_loadb(note, (size_t)(map - note), 0, NULL) : NULL;
    bool understood = packs && read_settings(settings, start);
    json_decref(settings);
    if (!understood) return stoa_fail(err, STOA_ERR_BAD_DATA, "it was made by another program");
    snprintf(start->map, sizeof start->map, "%.*s", (int)(packs - map - 1), map + 1);
    snprintf(start->pack_names, sizeof start->pack_names, "%s", packs + 1);
    return true;
}
