// The score, in its three forms.
#include "view.h"

#include <math.h>
#include <stdio.h>

#define TABLE_TOP 52.0f
#define TABLE_HEIGHT 170.0f
#define STAT_HEIGHT 34.0f
#define FAINT STOA_RGBA(255, 255, 255, 30)

static void draw_time(const sheet *on, float x, float y, const stoa_texture *label,
                      const char *name, int32_t seconds) {
    stoa__word(on->page, (stoa__place){x, y, 0, 14, STOA__INK, 50}, label, name);
    if (stoa__stat_shows(on->now, STOA_STAT_TIME))
        stoa__number(on->page, (stoa__place){x + 120, y, 1, 14, STOA__GOLD, 64},
                     &on->view->numerals, "%s",
                     stoa__time_text(stoa__counted(on->now, STOA_STAT_TIME, seconds)).text);
}

static void draw_times(const sheet *on, float y) {
    int32_t par = (int32_t)on->view->chapter->par_seconds;
    draw_time(on, par ? 30 : 100, y, on->view->labels[STOA_STAT_TIME], "Time", on->result.seconds);
    if (par) draw_time(on, 170, y, on->view->par, "Par", par);
}

// Those that come before the time. Returns how many there are.
static uint32_t list_stats(const sheet *on, stoa_stat stats[STOA_STATS]) {
    uint32_t count = 0;
    for (stoa_stat stat = STOA_STAT_KILLS; stat < STOA_STAT_TIME; stat++)
        if (stoa__stat_counts(&on->result, stat)) stats[count++] = stat;
    return count;
}

static void draw_single(const sheet *on) {
    stoa_stat stats[STOA_STATS];
    uint32_t count = list_stats(on, stats);
    float rows_height = STAT_HEIGHT * (float)count, top = 111 - rows_height / 2;
    stoa__panel(on->page, (stoa_rect){16, top, 288, rows_height + 50});
    for (uint32_t row = 0; row < count; row++) {
        stoa_stat stat = stats[row];
        float y = top + 20 + STAT_HEIGHT * (float)row;
        stoa__word(on->page, (stoa__place){30, y, 0, 16, STOA__INK, 0}, on->view->labels[stat],
                   stoa__stat_names[stat]);
        stoa__fill(on->page, (stoa_rect){30, y + 12, 260, 2}, FAINT);
        if (!stoa__stat_shows(on->now, stat)) continue;
        int32_t figure = stoa__counted(on->now, stat, on->result.players[0].stats[stat]);
        stoa__number(on->page, (stoa__place){290, y, 1, 16, STOA__GOLD, 0}, &on->view->numerals,
                     "%d%%", figure);
        if (figure)
            stoa__fill(on->page, (stoa_rect){30, y + 12, 2.6f * fminf((float)figure, 100), 2},
                       figure >= 100 ? STOA__GOLD : STOA__RED);
    }
    draw_times(on, top + rows_height + 28);
}

// A heading and a row for each player, as large as there is room for.
typedef struct table {
    float top, row_height, text_size;
} table;

static float row_middle(table rows, uint32_t row) {
    return rows.top + ((float)row + 1.5f) * rows.row_height;
}

static void draw_cell(const sheet *on, stoa__place place, int32_t figure, const char *after) {
    char text[32];
    snprintf(text, sizeof text, "%d%s", figure, after);
    stoa__text(on->page, place, text);
}

static table draw_players(const sheet *on, float room, bool numbered) {
    float count = (float)on->result.player_count + 1, row_height = fminf(room / count, 22);
    table rows = {TABLE_TOP + (room - row_height * count) / 2, row_height,
                  fminf(row_height * 0.8f, 11)};
    stoa__panel(on->page, (stoa_rect){4, rows.top - 1, 312, row_height * count + 2});
    for (uint32_t i = 0; i < on->result.player_count; i++) {
        uint32_t slot = on->result.players[i].slot;
        stoa_pixel color = stoa__player_color(slot);
        float y = row_middle(rows, i), top = y - row_height / 2;
        if (slot == on->view->slot || i % 2 == 0)
            stoa__fill(on->page, (stoa_rect){4, top, 312, row_height},
                       slot == on->view->slot ? stoa__faded(color, 0.25f)
                                              : stoa__faded(FAINT, 0.4f));
        stoa__fill(on->page, (stoa_rect){4, top, 2, row_height}, color);
        if (numbered)
            draw_cell(on, (stoa__place){19, y, 1, rows.text_size, color, 11}, (int32_t)slot + 1,
                      "");
        stoa__text(
            on->page,
            (stoa__place){numbered ? 23 : 11, y, 0, rows.text_size, color, numbered ? 52 : 80},
            on->result.players[i].name);
    }
    return rows;
}

static void draw_coop(const sheet *on) {
    table rows = draw_players(on, TABLE_HEIGHT - 26, false);
    stoa_stat stats[STOA_STATS];
    uint32_t count = list_stats(on, stats);
    for (uint32_t column = 0; column < count; column++) {
        stoa_stat stat = stats[column];
        stoa__place place = {.x = 80 + 228 * (float)(column + 1) / (float)count,
                             .y = rows.top + rows.row_height / 2,
                             .anchor = 1,
                             .size = rows.text_size,
                             .color = STOA__GOLD};
        stoa__text(on->page, place, stoa__stat_names[stat]);
        place.color = STOA__INK;
        for (uint32_t i = 0; stoa__stat_shows(on->now, stat) && i < on->result.player_count; i++) {
            place.y = row_middle(rows, i);
            draw_cell(on, place, stoa__counted(on->now, stat, on->result.players[i].stats[stat]),
                      stat == STOA_STAT_FRAGS ? "" : "%");
        }
    }
    draw_times(on, TABLE_TOP + TABLE_HEIGHT - 10);
}

// Killers down the side, and their victims along the top.
static void draw_deathmatch(const sheet *on) {
    const player_score *players = on->result.players;
    uint32_t count = on->result.player_count;
    table rows = draw_players(on, TABLE_HEIGHT, true);
    float left = 76, width = (278 - left) / (float)(count + !count);
    float heading = rows.top + rows.row_height / 2;
    stoa__text(on->page, (stoa__place){311, heading, 1, rows.text_size, STOA__GOLD, 32}, "Frags");
    for (uint32_t column = 0; column < count; column++) {
        uint32_t victim = players[column].slot;
        stoa__place place = {left + width * ((float)column + 0.5f),
                             heading,
                             0.5f,
                             fminf(rows.text_size, width / 2.1f),
                             stoa__player_color(victim),
                             0};
        draw_cell(on, place, (int32_t)victim + 1, "");
        for (uint32_t row = 0; stoa__stat_shows(on->now, STOA_STAT_FRAGS) && row < count; row++) {
            int32_t frags = stoa__counted(on->now, STOA_STAT_FRAGS, players[row].frags[victim]);
            place.y = row_middle(rows, row);
            place.color = !frags          ? stoa__faded(STOA__DIM_INK, 0.6f)
                          : row == column ? STOA__RED
                                          : STOA__INK;
            draw_cell(on, place, row == column ? -frags : frags, "");
        }
    }
    for (uint32_t row = 0; stoa__stat_shows(on->now, STOA_STAT_FRAGS) && row < count; row++)
        draw_cell(on, (stoa__place){311, row_middle(rows, row), 1, rows.text_size, STOA__GOLD, 0},
                  stoa__counted(on->now, STOA_STAT_FRAGS, players[row].stats[STOA_STAT_FRAGS]), "");
}

void stoa__draw_score(const sheet *on) {
    switch (on->result.mode) {
    case STOA_MODE_COOP: draw_coop(on); break;
    case STOA_MODE_DEATHMATCH: draw_deathmatch(on); break;
    default: draw_single(on);
    }
}
