#include <stoa/clock.h>
#include <stoa/private/timeline.h>

#include <math.h>

enum {
    SHOWN_MS = 100,
    GRID_MS = 10,
    RENEWAL_MS = 250,
    LABEL_CHARACTERS = 20,
    LEGEND_CHARACTERS = 27,
};

#define LARGEST_SHARE 0.5f // Of the frame's height.
#define GREY STOA_RGBA(150, 150, 150, 255)

typedef struct chart {
    stoa_draw_list *list;
    const stoa_timeline *timeline;
    float text_size, row, character; // Pixels.
    stoa_rect tracks;
} chart;

static stoa_pixel color_of(uint32_t system) {
    static const stoa_pixel colors[] = {
        STOA_RGBA(86, 180, 233, 255),  STOA_RGBA(230, 159, 0, 255),   STOA_RGBA(0, 200, 140, 255),
        STOA_RGBA(240, 228, 66, 255),  STOA_RGBA(235, 100, 60, 255),  STOA_RGBA(204, 121, 167, 255),
        STOA_RGBA(130, 130, 255, 255), STOA_RGBA(170, 230, 110, 255), STOA_RGBA(255, 190, 190, 255),
        STOA_RGBA(120, 230, 230, 255), STOA_RGBA(190, 150, 110, 255),
    };
    return colors[system % (sizeof colors / sizeof *colors)];
}

static bool renew(stoa_timeline *timeline, stoa_runner *runner, stoa_error *err) {
    uint64_t now = stoa_clock_now();
    if (timeline->spans && now - timeline->taken < RENEWAL_MS * STOA_MILLISECOND) return true;
    stoa_arena_reset(&timeline->arena);
    timeline->taken = now;
    timeline->profile = stoa_profile_report(runner, &timeline->arena, err);
    timeline->spans = timeline->profile
                          ? stoa_profile_spans(runner, now - SHOWN_MS * STOA_MILLISECOND,
                                               &timeline->arena, &timeline->span_count, err)
                          : NULL;
    return timeline->spans;
}

static float x_of(const chart *on, uint64_t time) {
    float age = (float)(int64_t)(on->timeline->taken - time) / (SHOWN_MS * STOA_MILLISECOND);
    return on->tracks.x + on->tracks.width * (1 - fminf(fmaxf(age, 0), 1));
}

static void draw_tracks(const chart *on) {
    const stoa_profile *profile = on->timeline->profile;
    for (uint32_t i = 0; i < profile->engine_count; i++)
        stoa_draw_text(on->list, (stoa_vec2){on->character, on->tracks.y + on->row * (float)i},
                       (stoa_text_style){.size = on->text_size}, "%-13.13s %3.0f%%",
                       profile->engines[i].name, profile->engines[i].load * 100);
    for (int ms = 0; ms <= SHOWN_MS; ms += GRID_MS)
        stoa_draw_rect(on->list,
                       (stoa_rect){on->tracks.x + on->tracks.width * (float)ms / SHOWN_MS,
                                   on->tracks.y, 1, on->tracks.height},
                       STOA_RGBA(255, 255, 255, 50));
    for (size_t i = 0; i < on->timeline->span_count; i++) {
        const stoa_profile_span *span = &on->timeline->spans[i];
        float top = on->tracks.y + on->row * (float)span->engine;
        float ready = x_of(on, span->ready), start = x_of(on, span->start);
        if (span->waited_on != span->system) // A thin bar in the colour of what it waited for.
            stoa_draw_rect(on->list, (stoa_rect){ready, top + on->row / 2 - 1, start - ready, 2},
                           color_of(span->waited_on));
        stoa_draw_rect(
            on->list,
            (stoa_rect){start, top + 2, fmaxf(x_of(on, span->end) - start, 1), on->row - 4},
            color_of(span->system));
    }
}

static uint32_t count_costlier(const stoa_profile *profile, uint32_t system) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < profile->system_count; i++) {
        double lead = profile->systems[i].mean_ms - profile->systems[system].mean_ms;
        count += lead > 0 || (lead == 0 && i < system);
    }
    return count;
}

// Where there is no room for all, the costliest.
static void draw_legend(const chart *on, uint32_t rows, uint32_t columns) {
    const stoa_profile *profile = on->timeline->profile;
    for (uint32_t i = 0, shown = 0; i < profile->system_count; i++) {
        if (count_costlier(profile, i) >= rows * columns) continue;
        const stoa_system_profile *system = &profile->systems[i];
        uint32_t column = shown / rows, row = shown % rows;
        shown++;
        stoa_vec2 at = {on->character * (float)(1 + column * LEGEND_CHARACTERS),
                        on->tracks.y + on->tracks.height + on->row * (float)row};
        stoa_draw_text(on->list, at, (stoa_text_style){.size = on->text_size, .color = color_of(i)},
                       "%c%-13.13s%7.3f ms", system->critical ? '*' : ' ', system->name,
                       system->mean_ms);
    }
}

bool stoa_timeline_draw(stoa_timeline *timeline, stoa_runner *runner, stoa_draw_list *list,
                        float text_size, stoa_error *err) {
    if (!renew(timeline, runner, err)) return false;
    const stoa_profile *profile = timeline->profile;
    stoa_vec2 size = stoa_draw_list_size(list),
              glyph = stoa_measure_text(list, (stoa_text_style){.size = text_size}, "0");
    chart on = {list, timeline, text_size, .row = glyph.y, .character = glyph.x};
    uint32_t columns = (uint32_t)fmaxf(size.x / (glyph.x * LEGEND_CHARACTERS), 1);
    uint32_t legend_rows = (profile->system_count + columns - 1) / columns;
    float other_rows = (float)profile->engine_count + 1.5f;
    float spare_rows = fmaxf(LARGEST_SHARE * size.y / on.row - other_rows, 1);
    if ((float)legend_rows > spare_rows) legend_rows = (uint32_t)spare_rows;
    float top = size.y - on.row * (other_rows + (float)legend_rows);
    on.tracks = (stoa_rect){glyph.x * LABEL_CHARACTERS, top + on.row * 1.25f,
                            size.x - glyph.x * (LABEL_CHARACTERS + 1),
                            on.row * (float)profile->engine_count};

    stoa_draw_rect(list, (stoa_rect){0, top, size.x, size.y - top}, STOA_RGBA(0, 0, 0, 200));
    stoa_draw_text(list, (stoa_vec2){glyph.x, top},
                   (stoa_text_style){.size = text_size, .color = GREY},
                   "Last %d ms. Tick %.3f ms; critical path (*) %.3f ms", SHOWN_MS,
                   profile->ms_per_tick, profile->critical_path_ms);
    draw_tracks(&on);
    draw_legend(&on, legend_rows, columns);
    return true;
}

void stoa_timeline_release(stoa_timeline *timeline) {
    stoa_arena_release(&timeline->arena);
    *timeline = (stoa_timeline){0};
}
