#include "story.h"

#include <stoa/private/text.h>
#include <stoa/private/widgets.h>
#include <stoa/utf8.h>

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
    const stoa_finale_desc *desc;
    story_art routes[];
};

static story_art find_art(stoa_art *art, const stoa_story *story) {
    if (!story) return (story_art){0};
    stoa_texture_name flat = {stoa_or_empty(story->background), .flat = true};
    return (story_art){*flat.name ? stoa_art_texture(art, flat, NULL) : NULL,
                       stoa_find_picture(art, "%s", stoa_or_empty(story->picture)),
                       stoa_find_picture(art, "%s", stoa_or_empty(story->second_picture)),
                       stoa_find_picture(art, "%s", stoa_or_empty(story->cast_background))};
}

stoa_finale_view *stoa_finale_view_create(const stoa_finale_desc *desc, stoa_art *art,
                                          stoa_error *err) {
    uint32_t count = stoa_route_count(desc->chapter);
    stoa_finale_view *view = malloc(sizeof *view + count * sizeof *view->routes);
    if (!view) {
        stoa_fail_memory(err);
        return NULL;
    }
    view->desc = desc;
    for (uint32_t i = 0; i < count; i++)
        view->routes[i] = find_art(art, stoa_route_at(desc->chapter, i)->story);
    return view;
}

void stoa_finale_view_destroy(stoa_finale_view *view) {
    free(view);
}

static stoa_ui page_of(stoa_draw_list *list) {
    return stoa_ui_page(list, 320, 240);
}

static void draw_prompt(stoa_draw_list *list, float seconds) {
    stoa_ui_prompt(stoa_ui_point(page_of(list), 160, 231),
                   (stoa_ui_style){.size = 7, .align = 0.5f}, seconds, "Press a key");
}

// The type is small enough for lines of 48 characters, so that an author's lines stay whole.
static void draw_text(stoa_draw_list *list, const char *text, size_t typed) {
    stoa_ui screen = stoa_ui_begin(list, 34, 20);
    stoa_ui room = stoa_ui_at(screen, 0.05f * screen.width, 0.08f * screen.height,
                              0.9f * screen.width, 0.8f * screen.height);
    stoa_ui_style style = {
        .size = floorf(room.unit) / room.unit, .least_pixels = 6, .line_spacing = 1.1f};
    stoa_vec2 size = stoa_ui_text_size(room, style, text);
    stoa_ui block = stoa_ui_align(room, (stoa_vec2){0.5f, 0.5f}, size.x, size.y);
    stoa_ui band = stoa_ui_begin(list, 400, 240);
    float top = (block.corner.y - 0.67f * block.unit) / band.unit;
    stoa_ui_panel(stoa_ui_at(band, 0, top, band.width, (size.y + 1.33f) * block.unit / band.unit),
                  0);
    stoa_ui_typed_text(block, style, text, typed);
}

// The second picture lies to the left of the first.
static void draw_picture(stoa_draw_list *list, const story_art *art, float seconds) {
    if (!art->picture) {
        stoa_draw_backdrop(list, NULL, 1);
        stoa_draw_embers(list, seconds);
        stoa_ui_label(stoa_ui_point(page_of(list), 160, 112),
                      (stoa_ui_style){.size = 32, .color = STOA_UI_GOLD, .align = 0.5f}, "The End");
        return;
    }
    stoa_draw_backdrop(list, art->picture, 0.15f);
    stoa_ui place = stoa_ui_fit(stoa_ui_begin(list, 0, 0), art->picture);
    if (art->second_picture) {
        place.corner.x += stoa_ease((seconds - SCROLL_BEGINS) / SCROLL_LASTS) * place.width;
        stoa_ui_image(stoa_ui_at(place, -place.width, 0, place.width, place.height),
                      art->second_picture, STOA_WHITE);
    }
    stoa_ui_image(place, art->picture, STOA_WHITE);
}

static const char *member_title(const stoa_story *story, const stoa_finale *now) {
    return now->member < story->cast_count ? stoa_or_empty(story->cast[now->member].title) : "";
}

static void draw_cast(stoa_draw_list *list, const stoa_finale_desc *desc, const stoa_story *story,
                      const stoa_finale *now) {
    stoa_ui page = page_of(list);
    const stoa_cast_frame *frame = stoa__cast_frame(stoa__cast_actor(desc, story, now), now);
    const stoa_texture *front = frame && frame->pose ? frame->pose->views[0] : NULL;
    if (front) {
        stoa_vec2 scale = {1.25f, 1.25f * STOA_DOOM_PIXEL_ASPECT};
        stoa_ui_image(stoa_ui_at(page, 160 - front->origin.x * scale.x,
                                 186 - front->origin.y * scale.y, front->size.x * scale.x,
                                 front->size.y * scale.y),
                      front, STOA_WHITE);
    }
    stoa_ui_label(stoa_ui_panel(stoa_ui_at(page, 50, 199, 220, 23), 6),
                  (stoa_ui_style){.size = 14, .color = STOA_UI_GOLD, .align = 0.5f}, "%s",
                  member_title(story, now));
}

void stoa_finale_draw(const stoa_finale_view *view, const stoa_world *snapshot, float blend,
                      stoa_draw_list *list) {
    const stoa_chapter *chapter = view->desc->chapter;
    const stoa_story *story = stoa__story(stoa_scope_of(snapshot), chapter);
    const story_art *art =
        &view->routes[stoa_route_taken(chapter, stoa_read_singleton(snapshot, stoa_level_end))];
    const stoa_finale *now = stoa_read_singleton(snapshot, stoa_finale);
    float seconds = ((float)now->ticks + blend) / (float)stoa_world_tick_rate(snapshot);
    if (!story) {
        stoa_draw_backdrop(list, NULL, 1);
    } else if (now->page == STOA_FINALE_TEXT) {
        const char *text = stoa_or_empty(story->text);
        stoa_draw_tiled_backdrop(list, art->background, 0.8f);
        draw_text(list, text, now->typed);
        if (!text[stoa_utf8_bytes(text, now->typed)]) draw_prompt(list, seconds);
    } else if (now->page == STOA_FINALE_PICTURE) {
        draw_picture(list, art, seconds);
    } else {
        stoa_draw_backdrop(list, art->cast_background, 0.8f);
        stoa_draw_embers(list, seconds);
        draw_cast(list, view->desc, story, now);
        draw_prompt(list, seconds);
    }
}

void stoa_finale_describe(const stoa_finale_view *view, const stoa_world *snapshot, char *text,
                          size_t size) {
    const stoa_story *story = stoa__story(stoa_scope_of(snapshot), view->desc->chapter);
    const stoa_finale *now = stoa_read_singleton(snapshot, stoa_finale);
    if (story && now->page == STOA_FINALE_TEXT)
        snprintf(text, size, "%.*s\n", (int)stoa_utf8_bytes(stoa_or_empty(story->text), now->typed),
                 stoa_or_empty(story->text));
    else
        snprintf(text, size, "%s\n",
                 story && now->page == STOA_FINALE_CAST ? member_title(story, now) : "The End");
}
