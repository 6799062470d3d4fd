#include "scenario.h"

#include "campaign/kinds.h"
#include "cli/option_table.h"

#include <stoa/players.h>
#include <stoa/text.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A note is this line, and then a line of "KEY VALUE" for each setting. Unknown keys are skipped.
#define NOTE_HEADING "stoa game 1\n"

static bool read_name(const option_spec *spec, const char *text, void *field, stoa_error *err) {
    (void)err;
    return snprintf(field, (size_t)spec->high, "%s", text) < spec->high;
}

static bool read_digest(const option_spec *spec, const char *text, void *field, stoa_error *err) {
    (void)spec, (void)err;
    char *end;
    *(uint64_t *)field = strtoull(text, &end, 16);
    return end != text && !*end;
}

#define KEY(field, reader)                                                                         \
    .name = #field, .read = (reader), .offset = offsetof(stoa_scenario, field)
#define NAME(field) KEY(field, read_name), .high = sizeof((stoa_scenario *)0)->field

static const option_spec note_keys[] = {
    {NAME(map)},
    {NAME(base)},
    {NAME(kind)},
    {NAME(variant)},
    {NAME(campaign)},
    {KEY(ticks_before, read_count), .high = UINT32_MAX},
    {KEY(seed, read_seed)},
    {NAME(pack_names)},
    {KEY(map_digest, read_digest)},
    {KEY(actors_digest, read_digest)},
    {NAME(fingerprint)},
    {KEY(tour, read_flag)},
    {KEY(no_monsters, read_flag)},
    {KEY(god, read_flag)},
    {KEY(fast_monsters, read_flag)},
    {KEY(monsters_respawn, read_flag)},
    {KEY(deathmatch, read_flag)},
    {KEY(players, read_count), .high = STOA_PLAYER_SLOTS},
    {KEY(vacant, read_count), .high = UINT32_MAX},
    {KEY(frag_limit, read_count), .high = UINT32_MAX},
    {KEY(entrance, read_count), .high = UINT32_MAX},
    {KEY(skill, read_count), .low = 1, .high = 5},
    {KEY(lights, read_count), .high = MAX_ADDED_LIGHTS},
    {KEY(at, read_place), .value = "X,Y[,Z]"},
    {KEY(angle, read_optional_number), .low = -1e6, .high = 1e6},
    {KEY(pitch, read_optional_number), .low = -90, .high = 90},
};

stoa_scenario stoa_app_scenario(const options *app) {
    stoa_scenario start = {.tour = app->chosen.tour,
                           .seed = app->chosen.seed,
                           .skill = app->skill,
                           .no_monsters = app->no_monsters,
                           .god = app->god,
                           .fast_monsters = app->fast_monsters,
                           .monsters_respawn = app->monsters_respawn,
                           .lights = app->lights,
                           .at = app->at,
                           .angle = app->angle,
                           .pitch = app->pitch};
    memcpy(start.kind, app->chosen.kind, sizeof start.kind);
    memcpy(start.variant, app->chosen.variant, sizeof start.variant);
    const stoa_campaign_kind *kind = campaign_kind_named(app->modules, start.kind, NULL);
    snprintf(start.map, sizeof start.map, "%s",
             *app->chosen.map     ? app->chosen.map
             : app->map           ? app->map
             : kind && kind->maps ? *kind->maps
                                  : "");
    return start;
}

bool scenario_check_options(const stoa_scenario *start, const options *given, const char *file,
                            stoa_error *err) {
    stoa_scenario asked = stoa_app_scenario(given);
    bool names_map = given->map || *given->chosen.map;
    if (names_map && !stoa_same_name(asked.map, start->map))
        return stoa_fail(err, STOA_ERR_BAD_DATA, "%s was made in %s, not %s", file, start->map,
                         asked.map);
    if (asked.seed.given && (!start->seed.given || start->seed.value != asked.seed.value))
        return stoa_fail(err, STOA_ERR_BAD_DATA, "%s is not a run of the seed %" PRIu64, file,
                         asked.seed.value);
    if (*asked.variant && strcmp(asked.variant, start->variant) != 0)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "%s was made with the variant \"%s\", not \"%s\"",
                         file, start->variant, asked.variant);
    if (given->has_skill && given->skill != start->skill)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "%s was made at skill %u, not %u", file,
                         start->skill, given->skill);
    const char *extra = given->god && !start->god                             ? "--god"
                        : given->no_monsters && !start->no_monsters           ? "--no-monsters"
                        : given->fast_monsters && !start->fast_monsters       ? "-fast"
                        : given->monsters_respawn && !start->monsters_respawn ? "-respawn"
                                                                              : NULL;
    return !extra || stoa_fail(err, STOA_ERR_BAD_DATA, "%s was made without %s", file, extra);
}

// Nine digits bring a float back exactly.
char *scenario_to_note(const stoa_scenario *start) {
    char *note = NULL;
    size_t size;
    FILE *out = open_memstream(&note, &size);
    if (!out) return NULL;
    fprintf(out, NOTE_HEADING "map %s\npack_names %s\nskill %u\n", start->map, start->pack_names,
            start->skill);
    fprintf(out, "map_digest %016" PRIx64 "\nactors_digest %016" PRIx64 "\n", start->map_digest,
            start->actors_digest);
    if (*start->fingerprint) fprintf(out, "fingerprint %s\n", start->fingerprint);
    if (*start->base) fprintf(out, "base %s\n", start->base);
    if (*start->kind) fprintf(out, "kind %s\n", start->kind);
    if (*start->variant) fprintf(out, "variant %s\n", start->variant);
    if (*start->campaign) fprintf(out, "campaign %s\n", start->campaign);
    if (start->ticks_before) fprintf(out, "ticks_before %u\n", start->ticks_before);
    if (start->seed.given) fprintf(out, "seed %" PRIu64 "\n", start->seed.value);
    if (start->tour) fputs("tour\n", out);
    if (start->no_monsters) fputs("no_monsters\n", out);
    if (start->god) fputs("god\n", out);
    if (start->fast_monsters) fputs("fast_monsters\n", out);
    if (start->monsters_respawn) fputs("monsters_respawn\n", out);
    if (start->deathmatch) fputs("deathmatch\n", out);
    if (start->players) fprintf(out, "players %u\n", start->players);
    if (start->vacant) fprintf(out, "vacant %u\n", start->vacant);
    if (start->frag_limit) fprintf(out, "frag_limit %u\n", start->frag_limit);
    if (start->entrance) fprintf(out, "entrance %u\n", start->entrance);
    if (start->lights) fprintf(out, "lights %u\n", start->lights);
    if (start->angle.given) fprintf(out, "angle %.9g\n", start->angle.value);
    if (start->pitch.given) fprintf(out, "pitch %.9g\n", start->pitch.value);
    stoa_vec3 at = start->at.point;
    if (start->at.axes == 2) fprintf(out, "at %.9g,%.9g\n", at.x, at.y);
    if (start->at.axes == 3) fprintf(out, "at %.9g,%.9g,%.9g\n", at.x, at.y, at.z);
    if (fclose(out) == 0) return note;
    free(note);
    return NULL;
}

static bool read_line(const registry *modules, char *line, stoa_scenario *start, stoa_error *err) {
    const char *key = strsep(&line, " ");
    if (modules->tour_formerly && !strcmp(key, modules->tour_formerly)) key = "tour";
    for (size_t i = 0; i < sizeof note_keys / sizeof *note_keys; i++) {
        const option_spec *spec = &note_keys[i];
        if (!strcmp(spec->name, key) &&
            !spec->read(spec, line ? line : "", (char *)start + spec->offset, err))
            return stoa_fail(err, STOA_ERR_BAD_DATA, "its `%s` is out of range", key);
    }
    return true;
}

bool scenario_from_note(const registry *modules, const char *note, stoa_scenario *start,
                        stoa_error *err) {
    if (strncmp(note, NOTE_HEADING, strlen(NOTE_HEADING)) != 0)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "it was made by another program, or a newer Stoa");
    *start = (stoa_scenario){.skill = 3};
    char *copy = strdup(note), *rest = copy;
    bool understood = copy || stoa_fail_memory(err);
    while (understood && rest) understood = read_line(modules, strsep(&rest, "\n"), start, err);
    free(copy);
    return understood && (!strchr(start->base, '/') ||
                          stoa_fail(err, STOA_ERR_BAD_DATA, "its `base` is a path, not a name"));
}
