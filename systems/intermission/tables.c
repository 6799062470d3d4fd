// The score, in its three forms.
#include "view.h"

#include <stoa/private/widgets.h>

#include <math.h>

#define TABLE_TOP 52.0f
#define TABLE_HEIGHT 170.0f
#define STAT_HEIGHT 34.0f
#define FAINT STOA_RGBA(255, 255, 255, 30)

static stoa_ui_style figure_style(float size, stoa_pixel color) {
    return (stoa_ui_style){.size = size, .color = color, .align = 1};
}

static void draw_time(const drawer *on, stoa_ui ui, const stoa_texture *label, const char *name,
                      int32_t seconds) {
    stoa_ui_picture_label(stoa_ui_column(&ui, 50), (stoa_ui_style){.size = 14}, label, name);
    if (stoa__stat_shows(on->now, STOA_STAT_TIME))
        stoa_ui_number(stoa_ui_column(&ui, -64), figure_style(14, STOA_UI_GOLD),
                       &on->view->numerals, "%s",
                       stoa__time_text(stoa__counted(on->now, STOA_STAT_TIME, seconds)).text);
}

static void draw_times(const drawer *on, stoa_ui row) {
    int32_t par = (int32_t)on->view->chapter->par_seconds;
    draw_time(on, stoa_ui_align(row, (stoa_vec2){par ? 0 : 0.5f, 0}, 120, row.height),
              on->view->labels[STOA_STAT_TIME], "Time", on->result.seconds);
    if (par) draw_time(on, stoa_ui_column(&row, -120), on->view->par, "Par", par);
}

// Those that come before the time. Returns how many there are.
static uint32_t list_stats(const drawer *on, stoa_stat stats[STOA_STATS]) {
    uint32_t count = 0;
    for (stoa_stat stat = STOA_STAT_KILLS; stat < STOA_STAT_TIME; stat++)
        if (stoa__stat_counts(&on->result, stat)) stats[count++] = stat;
    return count;
}

static void draw_stat(const drawer *on, stoa_ui row, stoa_stat stat) {
    stoa_ui words = stoa_ui_row(&row, 24);
    stoa_ui_picture_label(words, (stoa_ui_style){.size = 16}, on->view->labels[stat],
                          stoa__stat_names[stat]);
    int32_t figure = 0;
    if (stoa__stat_shows(on->now, stat)) {
        figure = stoa__counted(on->now, stat, on->result.players[0].stats[stat]);
        stoa_ui_number(words, figure_style(16, STOA_UI_GOLD), &on->view->numerals, "%d%%", figure);
    }
    stoa_ui_bar(stoa_ui_row(&row, 2), (float)figure / 100,
                figure >= 100 ? STOA_UI_GOLD : STOA_UI_RED, FAINT);
}

static void draw_single(const drawer *on) {
    stoa_stat stats[STOA_STATS];
    uint32_t count = list_stats(on, stats);
    float height = STAT_HEIGHT * (float)count + 50;
    stoa_ui panel = stoa_ui_panel(stoa_ui_at(on->page, 16, 136 - height / 2, 288, height), 8);
    panel = stoa_ui_pad(panel, 6, 0);
    for (uint32_t i = 0; i < count; i++) draw_stat(on, stoa_ui_row(&panel, STAT_HEIGHT), stats[i]);
    draw_times(on, stoa_ui_row(&panel, -28));
}

// A heading and a row for each player, as large as there is room for.
typedef struct player_table {
    stoa_ui rows;
    float row_height, text_size;
} player_table;

static player_table begin_table(const drawer *on, float room) {
    float count = (float)on->result.player_count + 1, row_height = fminf(room / count, 22);
    stoa_ui area = stoa_ui_align(stoa_ui_at(on->page, 4, TABLE_TOP, 312, room),
                                 (stoa_vec2){0, 0.5f}, 312, row_height * count);
    stoa_ui_panel(stoa_ui_pad(area, 0, -1), 0);
    return (player_table){area, row_height, fminf(row_height * 0.8f, 11)};
}

// Takes the next row, and colours it for a player.
static stoa_ui player_row(const drawer *on, player_table *table, uint32_t index) {
    stoa_ui row = stoa_ui_row(&table->rows, table->row_height);
    uint32_t slot = on->result.players[index].slot;
    if (slot == on->view->slot)
        stoa_ui_fill(row, stoa_fade(stoa_player_color(slot), 0.25f));
    else if (index % 2 == 0)
        stoa_ui_fill(row, stoa_fade(FAINT, 0.4f));
    stoa_ui_fill(stoa_ui_at(row, 0, 0, 2, row.height), stoa_player_color(slot));
    return row;
}

static void draw_name(stoa_ui cell, const player_table *table, const player_score *player) {
    stoa_ui_style style = {.size = table->text_size, .color = stoa_player_color(player->slot)};
    stoa_ui_label(cell, style, "%s", player->name);
}

static void draw_coop(const drawer *on) {
    player_table table = begin_table(on, TABLE_HEIGHT - 26);
    stoa_stat stats[STOA_STATS];
    uint32_t count = list_stats(on, stats);
    float width = 218 / (float)(count + !count);
    stoa_ui row = stoa_ui_pad(stoa_ui_row(&table.rows, table.row_height), 7, 0);
    for (uint32_t i = count; i--;)
        stoa_ui_label(stoa_ui_column(&row, -width), figure_style(table.text_size, STOA_UI_GOLD),
                      "%s", stoa__stat_names[stats[i]]);
    for (uint32_t index = 0; index < on->result.player_count; index++) {
        const player_score *player = &on->result.players[index];
        row = stoa_ui_pad(player_row(on, &table, index), 7, 0);
        draw_name(stoa_ui_column(&row, 80), &table, player);
        for (const stoa_stat *stat = stats; stat < stats + count; stat++) {
            stoa_ui cell = stoa_ui_column(&row, width);
            if (stoa__stat_shows(on->now, *stat))
                stoa_ui_label(cell, figure_style(table.text_size, STOA_UI_INK), "%d%s",
                              stoa__counted(on->now, *stat, player->stats[*stat]),
                              *stat == STOA_STAT_FRAGS ? "" : "%");
        }
    }
    draw_times(on, stoa_ui_at(on->page, 30, TABLE_TOP + TABLE_HEIGHT - 20, 260, 20));
}

// Killers down the side, and their victims along the top.
static void draw_deathmatch(const drawer *on) {
    const player_score *players = on->result.players;
    uint32_t count = on->result.player_count;
    player_table table = begin_table(on, TABLE_HEIGHT);
    float width = 202 / (float)(count + !count);
    stoa_ui_style total = figure_style(table.text_size, STOA_UI_GOLD);
    stoa_ui_style cell = {.size = fminf(table.text_size, width / 2.1f), .align = 0.5f};
    stoa_ui row = stoa_ui_pad(stoa_ui_row(&table.rows, table.row_height), 4, 0);
    stoa_ui_column(&row, 68);
    for (uint32_t victim = 0; victim < count; victim++) {
        cell.color = stoa_player_color(players[victim].slot);
        stoa_ui_label(stoa_ui_column(&row, width), cell, "%u", players[victim].slot + 1);
    }
    stoa_ui_label(row, total, "Frags");
    for (uint32_t index = 0; index < count; index++) {
        const player_score *killer = &players[index];
        row = stoa_ui_pad(player_row(on, &table, index), 4, 0);
        stoa_ui_label(stoa_ui_column(&row, 11),
                      figure_style(table.text_size, stoa_player_color(killer->slot)), "%u",
                      killer->slot + 1);
        draw_name(stoa_ui_pad(stoa_ui_column(&row, 57), 3, 0), &table, killer);
        if (!stoa__stat_shows(on->now, STOA_STAT_FRAGS)) continue;
        for (uint32_t victim = 0; victim < count; victim++) {
            int32_t frags =
                stoa__counted(on->now, STOA_STAT_FRAGS, killer->frags[players[victim].slot]);
            cell.color = !frags            ? stoa_fade(STOA_UI_DIM, 0.6f)
                         : victim == index ? STOA_UI_RED
                                           : STOA_UI_INK;
            stoa_ui_label(stoa_ui_column(&row, width), cell, "%d",
                          victim == index ? -frags : frags);
        }
        stoa_ui_label(row, total, "%d",
                      stoa__counted(on->now, STOA_STAT_FRAGS, killer->stats[STOA_STAT_FRAGS]));
    }
}

void stoa__draw_score(const drawer *on) {
    switch (on->result.mode) {
    case STOA_MODE_COOP: draw_coop(on); break;
    case STOA_MODE_DEATHMATCH: draw_deathmatch(on); break;
    default: draw_single(on);
    }
}
