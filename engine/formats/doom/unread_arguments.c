// Lists the flags among a special's arguments that are not read, and what Doom's numbers leave no
// room for. hexen_specials.c lists the other arguments.
#include "doom/specials.h"
#include "doom/storeys.h"
#include "map/flag_bits.h"

static const flag_names more_line_names = {
    .record = "line special's",
    .meanings = {"reverb zones", "railings", "lines that block only some things",
                 "ways to clip a middle texture", "wrapped middle textures",
                 "walkable middle textures", "ways to set a line off", "ways to set a line off"}};
static const flag_names translucency_names = {.record = "TranslucentLine's",
                                              .meanings = {"render styles of lines"}};
static const flag_names floor_names = {.record = "3D floor's",
                                       .meanings = {[9] = "3D floors that fog their walls",
                                                    [10] = "3D floors that reset the light",
                                                    [11] = "3D floors that do no damage"}};
static const flag_names heights_names = {.record = "Transfer_Heights's",
                                         .meanings = {[0] = "ways to draw deep water",
                                                      [2] = "ways to draw deep water",
                                                      [5] = "ways to light deep water"}};

// The arguments that are flags, in specials that shape the level.
static const struct {
    int32_t special, argument;
    uint32_t read;
    const flag_names *names;
} flag_arguments[] = {
    {LINE_SET_IDENTIFICATION, 1, 0, &more_line_names},
    {TRANSLUCENT_LINE, 2, 0, &translucency_names},
    {TRANSLUCENT_LINE, 3, 0, &more_line_names},
    {SECTOR_SET_3D_FLOOR, 2, 2 * FLOOR_ADDITIVE - 1, &floor_names},
    {TRANSFER_HEIGHTS, 1, HEIGHTS_FLOOR_ONLY | HEIGHTS_SWIMMABLE | HEIGHTS_UNSEEN, &heights_names},
};

static void list_hexen_line(stoa_map *map, const doom_line *line) {
    for (size_t i = 0; i < sizeof flag_arguments / sizeof *flag_arguments; i++)
        if (flag_arguments[i].special == line->special)
            stoa__list_flags(
                map, (uint32_t)line->args[flag_arguments[i].argument] & ~flag_arguments[i].read,
                flag_arguments[i].names);
}

// Doom's numbers say all this themselves, and only UDMF can say otherwise.
static void list_doom_line(stoa_map *map, const doom_line *line) {
    bool says_more = line->activation & (2 * ACTIVATION_CHECKS_HEIGHT - 1) || line->lock;
    for (int i = 1; i < DOOM_ARGS; i++) says_more |= line->args[i] != 0;
    if (says_more)
        stoa_map_note(map, &map->skipped,
                      "the activation, lock and later arguments of lines with Doom's specials");
}

void stoa__list_unread_arguments(const doom_map *doom) {
    for (uint32_t i = 0; i < doom->lines.count; i++) {
        const doom_line *line = &doom->lines.items[i];
        if (line->script_name && *line->script_name &&
            !(doom->hexen_numbers && stoa__runs_script(line->special)))
            stoa_map_unsupported(doom->map, "arguments by name (linedef key arg0str)");
        if (line->special && !line->triggers)
            (doom->hexen_numbers ? list_hexen_line : list_doom_line)(doom->map, line);
    }
}
