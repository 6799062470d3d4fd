#include "play/hud.h"

#include "flow/flow.h"

#include <stoa/clock.h>
#include <stoa/components/body.h>

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

#define MESSAGE_TIME (4 * STOA_SECOND)
#define SMALLEST_TEXT 9.0f // Pixels; any smaller cannot be read.
#define STATUS_COLUMNS 25  // Messages leave these free at the right.
#define BACKING STOA_RGBA(0, 0, 0, 170)
#define ERROR_BACKING STOA_RGBA(130, 10, 10, 230)

// Draws text on a backing, with its top left corner at `at`. Returns the y just below.
static float draw_panel(stoa_draw_list *list, stoa_vec2 at, float size, stoa_pixel backing,
                        const char *text) {
    stoa_vec2 box = stoa_measure_text(list, (stoa_text_style){.size = size}, text);
    float margin = roundf(size / 3);
    stoa_draw_rect(list, (stoa_rect){at.x, at.y, box.x + 2 * margin, box.y + 2 * margin}, backing);
    stoa_draw_text(list, (stoa_vec2){at.x + margin, at.y + margin}, (stoa_text_style){.size = size},
                   "%s", text);
    return at.y + box.y + 3 * margin;
}

// Breaks lines at spaces where it can, and never inside a character.
static safe_text wrap(const char *text, size_t columns) {
    safe_text lines = {""};
    for (size_t used = 0; *text && used + columns + 8 < sizeof lines.text;) {
        size_t length = strnlen(text, columns);
        const char *space = text[length] ? memrchr(text, ' ', length) : NULL;
        if (space) length = (size_t)(space - text) + 1;
        while ((text[length] & 0xC0) == 0x80) length++;
        used += (size_t)snprintf(lines.text + used, sizeof lines.text - used, "%s%.*s",
                                 used ? "\n" : "", (int)length, text);
        text += length;
    }
    return lines;
}

static const char *current_message(const hud *overlay) {
    return stoa_clock_now() < overlay->message_until ? overlay->message.text : "";
}

static const char *current_help(const hud *overlay) {
    return stoa_clock_now() < overlay->help_until && !stoa_menu_is_open(overlay->menu)
               ? overlay->key_help
               : "";
}

typedef struct status_lines {
    char text[160];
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
    if (stoa_runner_paused(stoa_tick_runner(tick)))
        snprintf(pause_line, sizeof pause_line, "Paused at tick %" PRIu64 "\n",
                 stoa_world_tick(world));
    const stoa_body *body = stoa_read(world, find_player(world), stoa_body);
    status_lines status;
    snprintf(status.text, sizeof status.text, "%s%s%s", rate_line, pause_line,
             body && body->ghost ? "Passing through walls\n" : "");
    return status;
}

// What the game is waiting for, if anything.
typedef struct banner {
    const char *title; // NULL if there is none.
    char advice[64];
    bool hides_text; // That of a page or a floor's title, which may lie under it.
} banner;

static banner current_banner(const hud *overlay, const stoa_tick *tick) {
    banner shown = {0};
    if (stoa_menu_is_open(overlay->menu)) return shown;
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
    stoa_text_style style = {fmaxf(0.45f * size, SMALLEST_TEXT), .anchor = {0.5f, 0},
                             .shadow = true, .serif = true};
    stoa_draw_text(list, (stoa_vec2){frame.x / 2, below + size / 4}, style, "%s", shown->advice);
}

static void draw_texts(const hud *overlay, const char *status, stoa_draw_list *list, float size) {
    float margin = roundf(size / 2), width = stoa_draw_list_size(list).x;
    stoa_text_style style = {.size = size, .anchor = {1, 0}, .shadow = true};
    stoa_vec2 at = {width - margin, margin};
    for (const char *end; (end = strchr(status, '\n')); status = end + 1)
        at.y += stoa_draw_text(list, at, style, "%.*s", (int)(end - status), status).height;

    at = (stoa_vec2){margin, margin};
    const char *message = current_message(overlay), *help = current_help(overlay);
    float room =
        width / stoa_measure_text(list, (stoa_text_style){.size = size}, "0").x - STATUS_COLUMNS;
    if (*message)
        at.y = draw_panel(list, at, size, overlay->message_is_error ? ERROR_BACKING : BACKING,
                          wrap(message, (size_t)fmaxf(fminf(room, 100), 16)).text);
    if (*help) draw_panel(list, at, size, BACKING, help);
}

static void set_caption(hud *overlay, const char *status, size_t columns, uint32_t rows) {
    const char *message = current_message(overlay);
    char menu[8192];
    stoa_menu_print(overlay->menu, (uint32_t)columns, rows - (*message && rows > 2 ? 2 : 0), menu,
                    sizeof menu);
    char caption[sizeof menu + sizeof(status_lines) + sizeof(safe_text) + sizeof overlay->key_help +
                 sizeof overlay->game_caption];
    snprintf(caption, sizeof caption, "%s%s%s%s%s", *menu ? menu : overlay->game_caption, status,
             wrap(message, columns < 200 ? columns : 200).text, *message ? "\n" : "",
             current_help(overlay));
    stoa_display_set_caption(overlay->terminal, caption);
    overlay->game_caption[0] = '\0';
}

static void draw_hud(stoa_tick *tick) {
    hud *overlay = stoa_tick_context(tick);
    stoa_draw_list *list = stoa_screen_draw_list(overlay->screen);
    stoa_vec2 frame = stoa_draw_list_size(list);
    float size = fmaxf(roundf(fminf(frame.y / 45, frame.x / 60)), SMALLEST_TEXT);
    stoa_error err;
    if (overlay->shows_timeline && !stoa_timeline_draw(&overlay->timeline, stoa_tick_runner(tick),
                                                       list, fmaxf(size - 3, SMALLEST_TEXT), &err))
        stoa_tick_fail(tick, &err);
    status_lines status = describe_status(overlay, tick);
    banner waiting = current_banner(overlay, tick);
    if (overlay->terminal) {
        size_t used = strlen(status.text);
        snprintf(status.text + used, sizeof status.text - used, "%s", waiting.advice);
        set_caption(overlay, status.text, (size_t)frame.x, (uint32_t)frame.y / 2);
    } else {
        draw_banner(&waiting, list);
        draw_texts(overlay, status.text, list, size);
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
    overlay->message = harmless(text);
    overlay->message_until = stoa_clock_now() + MESSAGE_TIME;
    overlay->message_is_error = false;
}

void hud_say_error(hud *overlay, const stoa_error *err) {
    overlay->message = harmless(err->message);
    overlay->message_until = stoa_clock_now() + 2 * MESSAGE_TIME;
    overlay->message_is_error = true;
}
