// Reads a player's state, and keeps a picture of the bar that is redrawn only when that changes.
#include "status_bar.h"

#include <stoa/components.h>
#include <stoa/components/game.h>
#include <stoa/scope_players.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct stoa_status_bar {
    stoa_status_bar_desc desc;
    bar_art art;
    stoa_draw_list *list;
    stoa_frame picture;
    readings pictured;
    float pictured_unit; // 0 while there is no picture.
};

stoa_status_bar *stoa_status_bar_create(const stoa_status_bar_desc *desc, stoa_error *err) {
    stoa_status_bar *bar = malloc(sizeof *bar);
    if (!bar) {
        stoa_fail_memory(err);
        return NULL;
    }
    *bar = (stoa_status_bar){.desc = *desc,
                             .art = stoa__find_bar_art(desc->art),
                             .list = stoa_draw_list_create(NULL, err)};
    if (bar->list) return bar;
    free(bar);
    return NULL;
}

void stoa_status_bar_destroy(stoa_status_bar *bar) {
    if (!bar) return;
    stoa_frame_release(&bar->picture);
    stoa_draw_list_destroy(bar->list);
    free(bar);
}

static int32_t within(int64_t value, int32_t low, int32_t high) {
    return value < low ? low : value > high ? high : (int32_t)value;
}

static uint32_t choose_portrait(const stoa_world *world, stoa_entity player,
                                const stoa_health *health) {
    const stoa_powers *powers = stoa_read(world, player, stoa_powers);
    const stoa_face *face = stoa_read(world, player, stoa_face);
    if (health->points <= 0) return PORTRAIT_DEAD;
    if (health->immortal || (powers && powers->ticks_left[STOA_POWER_INVULNERABILITY]))
        return PORTRAIT_INVULNERABLE;
    if (!face) return 1;
    if (face->expression == STOA_FACE_CALM || face->expression > STOA_FACE_GRIN)
        return face->glance % 3;
    return PORTRAIT_FIERCE + face->expression - STOA_FACE_FIERCE;
}

static void read_inventory(const stoa_status_bar_desc *desc, const stoa_inventory *carried,
                           readings *shown) {
    shown->keys = carried->keys;
    for (int i = 0; i < STOA_AMMO_KINDS; i++) {
        shown->ammo[i] = within(carried->ammo[i], 0, 999);
        shown->ammo_limit[i] = within(carried->ammo_limit[i], 0, 999);
    }
    for (int i = 0; desc->weapon_key && i < STOA_MAX_WEAPONS; i++)
        if (carried->weapons[i])
            shown->weapon_keys |= 1u << desc->weapon_key(desc->context, carried->weapons[i]) % 32;
}

static int32_t count_frags(const stoa_tally *tally, uint32_t slot) {
    int64_t frags = 0;
    for (uint32_t victim = 0; victim < STOA_TALLY_SLOTS; victim++)
        frags += (victim == slot ? -1 : 1) * (int64_t)tally->frags[victim];
    return within(frags, -99, 999);
}

static bool take_readings(const stoa_status_bar_desc *desc, const stoa_world *world,
                          readings *shown) {
    stoa_entity player = stoa_player_in_slot(world, desc->slot);
    const stoa_health *health = stoa_read(world, player, stoa_health);
    if (!health) return false;
    const stoa_armor *armor = stoa_read(world, player, stoa_armor);
    const stoa_view_model *view_model = stoa_read(world, player, stoa_view_model);
    const stoa_inventory *carried = stoa_read(world, player, stoa_inventory);
    const stoa_tally *tally = stoa_read(world, player, stoa_tally);
    int64_t full = health->full > 0 ? health->full : 100;
    *shown = (readings){
        .health = within(health->points, 0, 999),
        .armor = armor ? within(armor->points, 0, 999) : 0,
        .ammo_kind = view_model && view_model->ammo >= 0 && view_model->ammo < STOA_AMMO_KINDS
                         ? view_model->ammo
                         : -1,
        .deathmatch = stoa_read_singleton(world, stoa_game)->mode == STOA_MODE_DEATHMATCH,
        .frags = tally ? count_frags(tally, desc->slot) : 0,
        .pain = (uint32_t)within((full - health->points) * PAIN_LEVELS / (full + 1), 0,
                                 PAIN_LEVELS - 1),
        .portrait = choose_portrait(world, player, health),
    };
    if (carried) read_inventory(desc, carried, shown);
    return true;
}

static bool redraw(stoa_status_bar *bar, const readings *shown, float unit, stoa_error *err) {
    bar->pictured_unit = 0;
    uint32_t width = (uint32_t)fmaxf(roundf(BAR_WIDTH * unit), 1);
    uint32_t height = (uint32_t)fmaxf(roundf(BAR_HEIGHT * unit), 1);
    if (!stoa_frame_resize(&bar->picture, width, height, err)) return false;
    stoa_draw_list_reset(bar->list, width, height);
    stoa_draw_rect(bar->list, (stoa_rect){0, 0, (float)width, (float)height},
                   STOA_RGBA(20, 19, 22, 255));
    stoa_ui ui = {
        .list = bar->list, .unit = unit, .width = BAR_WIDTH, .height = BAR_HEIGHT, .opacity = 1};
    if (bar->art.bar)
        stoa__draw_pictured_bar(ui, &bar->art, shown);
    else
        stoa__draw_plain_bar(ui, shown);
    if (!stoa_draw_list_paint(bar->list, &bar->picture, err)) return false;
    bar->pictured = *shown;
    bar->pictured_unit = unit;
    return true;
}

bool stoa_status_bar_draw(stoa_status_bar *bar, const stoa_world *snapshot, stoa_draw_list *list,
                          stoa_error *err) {
    readings shown;
    if (!take_readings(&bar->desc, snapshot, &shown)) return true;
    stoa_vec2 frame = stoa_draw_list_size(list);
    // About a ninth of the height, in whole pixels to the unit where there is room for that.
    float unit = fminf(fmaxf(roundf(frame.y / 360), 1), frame.x / BAR_WIDTH);
    bool stale = unit != bar->pictured_unit || memcmp(&shown, &bar->pictured, sizeof shown) != 0;
    if (stale && !redraw(bar, &shown, unit, err)) return false;
    stoa_draw_frame(list, &bar->picture,
                    (stoa_vec2){(frame.x - (float)bar->picture.width) / 2,
                                frame.y - (float)bar->picture.height});
    return true;
}

void stoa_hud_describe(const stoa_status_bar *bar, const stoa_world *snapshot, char *text,
                       size_t size) {
    static const char *const key_names[KEY_COLORS] = {"  Blue key", "  Yellow key", "  Red key"};
    readings shown;
    *text = '\0';
    if (!take_readings(&bar->desc, snapshot, &shown)) return;
    char ammo[24] = "";
    if (shown.ammo_kind >= 0) snprintf(ammo, sizeof ammo, "  Ammo %d", shown.ammo[shown.ammo_kind]);
    const char *keys[KEY_COLORS], *message = "";
    for (int i = 0; i < KEY_COLORS; i++)
        keys[i] = shown.keys >> i & (STOA_BLUE_CARD | STOA_BLUE_SKULL) ? key_names[i] : "";
    const stoa_inbox *inbox =
        stoa_read(snapshot, stoa_player_in_slot(snapshot, bar->desc.slot), stoa_inbox);
    for (int i = 0; inbox && i < STOA_INBOX_LINES; i++)
        if (inbox->lines[i].ticks_left) message = inbox->lines[i].text;
    snprintf(text, size, "Health %d  Armour %d%s%s%s%s\n%s%s", shown.health, shown.armor, ammo,
             keys[0], keys[1], keys[2], message, *message ? "\n" : "");
}
