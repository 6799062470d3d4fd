#include "story.h"

#include <stoa/internal/widgets.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define SCROLL_BEGINS 3.0f // Seconds.
#define SCROLL_LASTS 10.0f

// Any of these may be NULL.
typedef struct story_art {
    const stoa_texture *background, *picture, *second_picture, *cast_background;
} story_art;

struct stoa_finale_view {
    const stoa_playbill *bill;
    story_art exit, secret_exit;
};

static story_art find_art(stoa_art *art, const stoa_story *story) {
    if (!story) return (story_art){0};
    stoa_texture_name flat = {stoa__or_empty(story->background), .flat = true};
    return (story_art){*flat.name ? stoa_art_texture(art, flat, NULL) : NULL,
                       stoa__picture(art, "%s", stoa__or_empty(story->picture)),
                       stoa__picture(art, "%s", stoa__or_empty(story->second_picture)),
                       stoa__picture(art, "%s", stoa__or_empty(story->cast_background))};
}

stoa_finale_view *stoa_finale_view_create(const stoa_playbill *bill, stoa_art *art,
                                          stoa_error *err) {
    stoa_finale_view *view = malloc(sizeof *view);
    if (view)
        *view = (stoa_finale_view){bill, find_art(art, bill->chapter->exit.story),
                                   find_art(art, bill->chapter->secret_exit.story)};
    else
        stoa_fail_memory(err);
    return view;
}

void stoa_finale_view_destroy(stoa_finale_view *view) {
    free(view);
}

// A text broken into lines.
typedef struct typesetting {
    float size; // Pixels.
    uint32_t columns;
    stoa_vec2 cell, extent; // Pixels: of one character, and of the whole.
} typesetting;

static typesetting set_type(stoa_draw_list *list, const char *text, float size, float width) {
    typesetting set = {.size = size,
                       .cell = stoa_measure_text(list, (stoa_text_style){.size = size}, "0")};
    set.cell.y = roundf(set.cell.y * 1.1f);
    set.columns = (uint32_t)(width / fmaxf(set.cell.x, 1));
    for (const char *at = text; *at; at += *at == '\n') {
        float characters = 0;
        for (const char *end = at + stoa__line_length(at, set.columns); at < end; at++)
            characters += (float)((*at & 0xC0) != 0x80);
        set.extent.x = fmaxf(set.extent.x, characters * set.cell.x);
        set.extent.y += set.cell.y;
    }
    return set;
}

// The largest type that fits, preferring one that keeps the author's lines whole.
static typesetting fit_type(stoa_draw_list *list, const char *text, stoa_vec2 room) {
    enum {
        SMALLEST = 6, // Pixels.
        USUAL_COLUMNS = 48,
    };
    float size = floorf(fminf(room.y / 16, room.x / (USUAL_COLUMNS * 0.62f)));
    typesetting set = set_type(list, text, fmaxf(size, SMALLEST), room.x);
    while (set.extent.y > room.y && set.size > SMALLEST)
        set = set_type(list, text, floorf(set.size * 0.93f), room.x);
    return set;
}

static void draw_text(stoa_draw_list *list, const char *text, size_t typed) {
    stoa_vec2 frame = stoa_draw_list_size(list);
    typesetting set = fit_type(list, text, (stoa_vec2){frame.x * 0.9f, frame.y * 0.8f});
    stoa_vec2 pen = {(frame.x - set.extent.x) / 2, (frame.y * 0.96f - set.extent.y) / 2};
    stoa__panel((stoa__board){list, {0, 0}, set.size / 12},
                (stoa_rect){0, pen.y * 12 / set.size - 8, frame.x * 12 / set.size,
                            set.extent.y * 12 / set.size + 16});
    stoa_text_style style = {set.size, STOA__INK, .shadow = true};
    for (const char *at = text, *end = text + typed; at < end; at += *at == '\n') {
        size_t length = stoa__line_length(at, set.columns), left = (size_t)(end - at);
        stoa_draw_text(list, pen, style, "%.*s", (int)(length < left ? length : left), at);
        pen.y += set.cell.y;
        at += length;
    }
}

// The second picture lies to the left of the first.
static void draw_picture(stoa_draw_list *list, const story_art *art, float seconds) {
    if (!art->picture) {
        stoa__cover(list, NULL, 1);
        stoa__embers(list, seconds);
        stoa__text(stoa__page(list), (stoa__place){160, 112, 0.5f, 32, STOA__GOLD, 0}, "The End");
        return;
    }
    stoa__cover(list, art->picture, 0.15f);
    stoa_rect place = stoa__fit(list, art->picture);
    if (art->second_picture) {
        float part = fminf(fmaxf((seconds - SCROLL_BEGINS) / SCROLL_LASTS, 0), 1);
        place.x += (part * part * (3 - 2 * part) - 1) * place.width;
        stoa_draw_image(list, art->second_picture, place, STOA_WHITE);
        place.x += place.width;
    }
    stoa_draw_image(list, art->picture, place, STOA_WHITE);
}

static const char *title_on_stage(const stoa_story *story, const stoa_finale *now) {
    return now->member < story->cast_count ? stoa__or_empty(story->cast[now->member].title) : "";
}

static void draw_cast(stoa_draw_list *list, const stoa_playbill *bill, const stoa_story *story,
                      const stoa_finale *now) {
    stoa__board page = stoa__page(list);
    const stoa_role_frame *frame = stoa__role_frame(stoa__role(bill, story, now), now);
    const stoa_texture *front = frame && frame->pose ? frame->pose->views[0] : NULL;
    if (front) {
        stoa_vec2 scale = {1.25f * page.unit, 1.25f * STOA__TALL * page.unit};
        stoa_vec2 feet = stoa__point(page, 160, 186);
        stoa_draw_image(list, front,
                        (stoa_rect){feet.x - front->origin.x * scale.x,
                                    feet.y - front->origin.y * scale.y, front->size.x * scale.x,
                                    front->size.y * scale.y},
                        STOA_WHITE);
    }
    stoa__panel(page, (stoa_rect){50, 199, 220, 23});
    stoa__text(page, (stoa__place){160, 210.5f, 0.5f, 14, STOA__GOLD, 208},
               title_on_stage(story, now));
}

void stoa_finale_draw(const stoa_finale_view *view, const stoa_world *snapshot, float blend,
                      stoa_draw_list *list) {
    const stoa_chapter *chapter = view->bill->chapter;
    const stoa_story *story = stoa__story(stoa_scope_of(snapshot), chapter);
    const story_art *art = story == chapter->exit.story ? &view->exit : &view->secret_exit;
    const stoa_finale *now = stoa_read_singleton(snapshot, stoa_finale);
    float seconds = ((float)now->ticks + blend) / (float)stoa_world_tick_rate(snapshot);
    if (!story) {
        stoa__cover(list, NULL, 1);
    } else if (now->page == STOA_FINALE_TEXT) {
        size_t typed = stoa__typed_bytes(stoa__or_empty(story->text), now->typed);
        stoa__tile(list, art->background, 0.8f);
        draw_text(list, stoa__or_empty(story->text), typed);
        if (!stoa__or_empty(story->text)[typed]) stoa__prompt(list, seconds, "Press a key");
    } else if (now->page == STOA_FINALE_PICTURE) {
        draw_picture(list, art, seconds);
    } else {
        stoa__cover(list, art->cast_background, 0.8f);
        stoa__embers(list, seconds);
        draw_cast(list, view->bill, story, now);
        stoa__prompt(list, seconds, "Press a key");
    }
}

void stoa_finale_describe(const stoa_finale_view *view, const stoa_world *snapshot, char *text,
                          size_t size) {
    const stoa_story *story = stoa__story(stoa_scope_of(snapshot), view->bill->chapter);
    const stoa_finale *now = stoa_read_singleton(snapshot, stoa_finale);
    if (story && now->page == STOA_FINALE_TEXT)
        snprintf(text, size, "%.*s\n",
                 (int)stoa__typed_bytes(stoa__or_empty(story->text), now->typed),
                 stoa__or_empty(story->text));
    else
        snprintf(text, size, "%s\n",
                 story && now->page == STOA_FINALE_CAST ? title_on_stage(story, now) : "The End");
}
