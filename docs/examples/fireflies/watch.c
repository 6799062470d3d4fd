// Usage: watch [PICTURE.png]
// Shows the swarm in a window, and keeps it in swarm.save from one run to the next. Given a
// picture's name, it stops after a second and writes the last frame there.
#include "firefly.h"

#include <stoa/display.h>
#include <stoa/draw_list.h>
#include <stoa/file.h>
#include <stoa/image.h>

#include <inttypes.h>
#include <stdio.h>

typedef struct screen {
    stoa_display *display;
    stoa_draw_list *list;
    stoa_frame frame;
} screen;

static void draw_swarm(stoa_tick *tick) {
    stoa_draw_list *list = stoa_tick_context(tick);
    stoa_vec2 size = stoa_draw_list_size(list);
    float scale = size.y / 2, ahead = stoa_tick_blend(tick) * stoa_tick_seconds(tick);
    stoa_draw_rect(list, (stoa_rect){0, 0, size.x, size.y}, STOA_RGBA(8, 12, 30, 255));
    size_t count;
    const firefly *it = stoa_read_all(tick, firefly, &count);
    for (size_t i = 0; i < count; i++, it++) {
        stoa_vec2 head = {size.x / 2 + (it->place.x + it->speed.x * ahead) * scale,
                          size.y / 2 + (it->place.y + it->speed.y * ahead) * scale};
        stoa_vec2 tail = {head.x - it->speed.x * scale / 12, head.y - it->speed.y * scale / 12};
        stoa_draw_line(list, tail, head, 3, STOA_RGBA(255, 220, 90, 200));
    }
    stoa_draw_text(list, (stoa_vec2){12, 8}, (stoa_text_style){0}, "%zu fireflies, tick %" PRIu64,
                   count, stoa_tick_number(tick));
}

// Shows what has been drawn, and starts the list for the next frame.
static void present(stoa_tick *tick) {
    screen *out = stoa_tick_context(tick);
    uint32_t width, height;
    stoa_display_frame_size(out->display, &width, &height);
    stoa_error err;
    if (!stoa_frame_resize(&out->frame, width, height, &err) ||
        !stoa_draw_list_paint(out->list, &out->frame, &err) ||
        !stoa_display_present(out->display, &out->frame, &err))
        stoa_tick_fail(tick, &err);
    stoa_draw_list_reset(out->list, width, height);
}

static void read_keys(stoa_tick *tick) {
    for (stoa_display_event event; stoa_display_poll(stoa_tick_context(tick), 0, &event);)
        if (event.kind == STOA_DISPLAY_QUIT || event.key == STOA_KEY_ESCAPE) stoa_tick_stop(tick);
}

static bool play(stoa_world *world, screen *out, uint64_t ticks, stoa_error *err) {
    const stoa_system_desc systems[] = {
        {.name = "draw_swarm", .run = draw_swarm, .context = out->list, .presentation = true},
        {.name = "present",
         .run = present,
         .context = out,
         .presentation = true,
         .beside = "draw_swarm"},
        {.name = "read_keys",
         .run = read_keys,
         .context = out->display,
         .presentation = true,
         .main_thread = true},
    };
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++)
        if (!stoa_world_add_system(world, &systems[i], err)) return false;
    if (stoa_file_kind_of("swarm.save") && !stoa_world_load(world, "swarm.save", err)) return false;

    stoa_runner *runner = stoa_runner_create(world, NULL, err);
    stoa_run_desc run = {.ticks = ticks, .real_time = true};
    bool played = runner && stoa_runner_run(runner, &run, err);
    stoa_runner_destroy(runner);
    return played && stoa_world_save(world, "swarm.save", NULL, err);
}

int main(int argc, char **argv) {
    const char *picture = argc > 1 ? argv[1] : NULL;
    stoa_error err;
    stoa_world *world = create_swarm(&err);
    screen out = {.display = stoa_window_open(&(stoa_window_desc){.title = "Fireflies"}, &err),
                  .list = stoa_draw_list_create(NULL, &err)};
    bool done = world && out.display && out.list &&
                play(world, &out, picture ? stoa_world_tick_rate(world) : 0, &err) &&
                (!picture || stoa_frame_write_png(&out.frame, picture, &err));
    if (!done) fprintf(stderr, "%s\n", err.message);
    stoa_frame_release(&out.frame);
    stoa_draw_list_destroy(out.list);
    stoa_display_close(out.display);
    stoa_world_destroy(world);
    return !done;
}
