#include "play/hud.h"

#include "flow/flow.h"

#include <stoa/clock.h>
#include <stoa/components/body.h>
#include <stoa/private/menu.h>
#include <stoa/widgets.h>

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

#define MESSAGE_TIME (4 * STOA_SECOND)
#define NOTICE_TIME (12 * STOA_SECOND)
#define SMALLEST_TEXT 9.0f // Pixels; any smaller cannot be read.
#define STATUS_WIDTH 15.0f // Ems that messages leave free at the right.
#define PADDING 0.33f      // Ems.
#define BACKING STOA_RGBA(0, 0, 0, 170)
#define ERROR_BACKING STOA_RGBA(130, 10, 10, 230)
#define NOTICE_BACKING STOA_RGBA(110, 70, 0, 230)

static const stoa_ui_style overlay_text = {.size = 1, .color = STOA_WHITE, .no_shadow = true};

static const char *current_message(const hud *overlay) {
    return stoa_clock_now() < overlay->message_until ? overlay->message.text : "";
}

static const char *current_notice(const hud *overlay) {
    bool shows = stoa_clock_now() < overlay->notice_until && !stoa_menu_is_open(overlay->menu);
    return shows ? overlay->notice.text : "";
}

// It has no rows while the help is hidden.
static stoa_table current_help(const hud *overlay, const char *cells[2 * MOST_HELP_ROWS]) {
    bool shows = stoa_clock_now() < overlay->help_until && !stoa_menu_is_open(overlay->menu);
    stoa_table help = {.cells = cells,
                       .rows = shows ? overlay->help_rows : 0,
                       .columns = 2,
                       .style = overlay_text};
    for (size_t i = 0; i < help.rows; i++) {
        cells[2 * i] = overlay->key_help[i].keys.text;
        cells[2 * i + 1] = overlay->key_help[i].label;
    }
    return help;
}

typedef struct status_lines {
    char text[256];
} status_lines;

// Each line ends in a line feed.
static status_lines describe_status(const hud *overlay, const stoa_tick *tick) {
    if (stoa_menu_is_open(overlay->menu)) return (status_lines){""};
    char rate_line[48] = "", pause_line[48] = "";
    stoa_frame_rate rate = stoa_screen_frame_rate(overlay->screen);
    if (overlay->shows_frame_rate && rate.frames_per_second > 0)
        snprintf(rate_line, sizeof rate_line, "%.0f fps  %.1f ms\n", rate.frames_per_second,
                 rate.render_ms);
    const stoa_world *world = stoa_tick_current(tick);
    if (stoa_runner_paused(stoa_tick_runner(tick)) && !overlay->is_rewinding)
        snprintf(pause_line, sizeof pause_line, "Paused at tick %" PRIu64 "\n",
                 stoa_world_tick(world));
    const stoa_body *body = stoa_read(world, stoa_find_player(world, 0), stoa_body);
    status_lines status;
    snprintf(status.text, sizeof status.text, "%s%s%s", rate_line, pause_line,
             body && body->ghost ? "Passing through walls\n" : "");
    return status;
}

// What the game is waiting for, if anything.
typedef struct banner {
    const char *title; // NULL if there is none.
    char advice[128];
    bool hides_text; // That of a page or a floor's title, which may lie under it.
} banner;

static banner current_banner(const hud *overlay, const stoa_tick *tick) {
    banner shown = {0};
    if (stoa_menu_is_open(overlay->menu) || overlay->is_rewinding || overlay->left_margin > 0)
        return shown;
    if (overlay->at_title) { // In a window, its drawer says so.
        snprintf(shown.advice, sizeof shown.advice, "Press any key\n");
    } else if (stoa_runner_paused(stoa_tick_runner(tick))) {
        shown.title = "Paused";
        shown.hides_text = overlay->awaits_player;
        if (overlay->awaits_player)
            snprintf(shown.advice, sizeof shown.advice, "Move or click to go on\n");
    } else if (!overlay->has_own_death_screen &&
               flow_awaits_the_dead(stoa_read_singleton(stoa_tick_current(tick), stoa_game))) {
        shown.title = "You died";
        snprintf(shown.advice, sizeof shown.advice, "Press use (%.32s) to go on\n",
                 overlay->use_key.text);
        if (overlay->offers_rewind && *overlay->rewind_key.text)
            stoa_print((stoa_printer){.text = shown.advice, .size = sizeof shown.advice},
                       "or hold %s to rewind\n", overlay->rewind_key.text);
    }
    return shown;
}

static void draw_banner(const banner *shown, stoa_draw_list *list) {
    if (!shown->title) return;
    stoa_vec2 frame = stoa_draw_list_size(list);
    float size = fminf(frame.y / 14, frame.x / 10);
    if (shown->hides_text)
        stoa_draw_rect(list, (stoa_rect){0, frame.y / 5 - size / 4, frame.x, 2.9f * size},
                       STOA_RGBA(0, 0, 0, 240));
    float below =
        stoa_menu_draw_title(list, (stoa_vec2){frame.x / 2, frame.y / 5}, size, shown->title);
    stoa_ui_style style = {.size = 0.45f * size,
                           .color = STOA_WHITE,
                           .align = 0.5f,
                           .serif = true,
                           .least_pixels = SMALLEST_TEXT};
    stoa_ui rest = stoa_ui_begin(list, 0, 0);
    stoa_ui_row(&rest, below + size / 4);
    stoa_ui_text(rest, style, shown->advice);
}

static void draw_message(stoa_ui *ui, const char *message, stoa_pixel backing) {
    if (!*message) return;
    float width = fmaxf(fminf(ui->width - STATUS_WIDTH, 60), 10);
    stoa_vec2 size = stoa_ui_text_size(stoa_ui_at(*ui, 0, 0, width, ui->height - 2 * PADDING),
                                       overlay_text, message);
    stoa_ui inside = stoa_ui_backing(*ui, (stoa_vec2){0, 0}, size, PADDING, backing);
    stoa_ui_row(ui, stoa_ui_text(inside, overlay_text, message) + 3 * PADDING);
}

static void draw_texts(const hud *overlay, const char *status, stoa_ui ui) {
    stoa_ui_column(&ui, overlay->left_margin / ui.unit);
    ui = stoa_ui_pad(ui, 0.5f, 0.5f);
    stoa_ui_text(ui, (stoa_ui_style){.size = 1, .color = STOA_WHITE, .align = 1}, status);

    draw_message(&ui, current_message(overlay),
                 overlay->message_is_error ? ERROR_BACKING : BACKING);
    draw_message(&ui, current_notice(overlay), NOTICE_BACKING);
    const char *cells[2 * MOST_HELP_ROWS];
    stoa_table help = current_help(overlay, cells);
    if (help.rows)
        stoa_ui_table(
            stoa_ui_backing(ui, (stoa_vec2){0, 0}, stoa_ui_table_size(ui, &help), PADDING, BACKING),
            &help);
}

static void set_caption(hud *overlay, const char *status, uint32_t columns, uint32_t rows) {
    const char *message = current_message(overlay), *cells[2 * MOST_HELP_ROWS];
    char caption[16384];
    stoa_printer out = {.text = caption, .size = sizeof caption, .columns = columns};
    stoa_menu_print(overlay->menu, columns, rows - (*message && rows > 2 ? 2 : 0), caption,
                    sizeof caption);
    stoa_print(out, "%s%s", *caption ? "" : overlay->game_caption, status);
    stoa_print_text(out, message);
    stoa_print_text(out, current_notice(overlay));
    stoa_table help = current_help(overlay, cells);
    stoa_print_table(out, &help);
    stoa_display_set_caption(overlay->terminal, caption);
    overlay->game_caption[0] = '\0';
}

static void draw_hud(stoa_tick *tick) {
    hud *overlay = stoa_tick_context(tick);
    stoa_draw_list *list = stoa_screen_draw_list(overlay->screen);
    stoa_vec2 frame = stoa_draw_list_size(list);
    stoa_ui ui = stoa_ui_snap(stoa_ui_begin(list, 60, 45), SMALLEST_TEXT); // A unit is an em.
    stoa_error err;
    if (overlay->shows_timeline &&
        !stoa_timeline_draw(&overlay->timeline, stoa_tick_runner(tick), list,
                            fmaxf(ui.unit - 3, SMALLEST_TEXT), &err))
        stoa_tick_fail(tick, &err);
    status_lines status = describe_status(overlay, tick);
    banner waiting = current_banner(overlay, tick);
    if (overlay->terminal) {
        size_t used = strlen(status.text);
        snprintf(status.text + used, sizeof status.text - used, "%s", waiting.advice);
        set_caption(overlay, status.text, (uint32_t)frame.x, (uint32_t)frame.y / 2);
    } else {
        draw_banner(&waiting, list);
        draw_texts(overlay, status.text, ui);
    }
}

stoa_system_desc hud_system(hud *overlay) {
    return (stoa_system_desc){.name = "hud",
                              .run = draw_hud,
                              .context = overlay,
                              .presentation = true,
                              .beside = "render"};
}

void hud_say(hud *overlay, const char *format, ...) {
    char text[sizeof overlay->message.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    overlay->message = stoa_escape_text(text);
    overlay->message_until = stoa_clock_now() + MESSAGE_TIME;
    overlay->message_is_error = false;
}

void hud_say_error(hud *overlay, const stoa_error *err) {
    overlay->message = stoa_escape_text(err->message);
    overlay->message_until = stoa_clock_now() + 2 * MESSAGE_TIME;
    overlay->message_is_error = true;
}

void hud_give_notice(hud *overlay, const char *text) {
    overlay->notice = stoa_escape_text(text);
    overlay->notice_until = stoa_clock_now() + NOTICE_TIME;
}
