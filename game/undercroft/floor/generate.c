// A floor is written in two passes. The architecture comes first and is read back as a level, so
// that monsters and supplies can be fitted into any room without its author marking places.
#include "floor/layout.h"

// Goes through the floors above too, so that a run meets no theme again until it must.
static bool choose_theme(generator *gen, floor_layout *layout, const char **title) {
    const floor_library *library = gen->library;
    stoa_random random = stoa_random_stream(gen->seed, "themes", 0);
    uint32_t uses[MAX_LIBRARY_FILES] = {0}, first_title = stoa_random_below(&random, 1000);
    for (int32_t depth = 1; depth <= gen->depth; depth++) {
        const theme *above = layout->look;
        uint32_t best = UINT32_MAX;
        for (uint32_t i = 0; i < library->theme_count; i++) {
            const theme *each = &library->themes[i];
            uint32_t wear = above && each == above ? FLOOR_COUNT : uses[i];
            uint32_t rank = 1000 * wear + stoa_random_below(&random, 1000);
            if (span_holds(each->depths, depth) && rank < best) best = rank, layout->look = each;
        }
        if (best == UINT32_MAX)
            return generator_fail(gen, NULL, "undercroft/themes has none for floor %d", depth);
        const stoa_yaml_node *titles = layout->look->titles;
        uint32_t turn = first_title + uses[layout->look - library->themes]++;
        *title = titles->items[turn % titles->count].text;
    }
    return true;
}

static void write_heading(generator *gen, const floor_layout *layout) {
    const stoa_yaml_node *settings = stoa_yaml_find(layout->look->root, "level");
    const binding *scope = fresh_scope(gen, layout);
    write_text(gen, "version: 1");
    for (uint32_t i = 0; settings && i < settings->count; i++) {
        write_new_line(gen, &settings->items[i]);
        write_text(gen, "%s: ", settings->items[i].key);
        write_value(gen, scope, &settings->items[i]);
    }
    write_new_line(gen, NULL);
    write_text(gen, "items:");
}

static bool write_floor(generator *gen, floor_layout *layout) {
    if (!lay_out(gen, layout) || !fit_rooms(gen, layout)) return false;
    write_heading(gen, layout);
    assemble(gen, layout);
    stoa_map *architecture = read_back(gen);
    if (!architecture) return false;
    populate_floor(gen, layout, architecture);
    stoa_map_destroy(architecture);
    write_new_line(gen, NULL);
    return !gen->failed;
}

bool floor_generate(stoa_packs *packs, uint64_t seed, uint32_t depth, stoa_arena *arena,
                    floor_text *floor, stoa_error *err) {
    if (depth < 1 || depth > FLOOR_COUNT)
        return stoa_fail(err, STOA_ERR_USAGE, "floors are numbered from 1 to %d", FLOOR_COUNT);
    floor_library library;
    floor_layout layout = {0};
    generator gen = {&library,
                     &library.recipes[depth - 1],
                     seed,
                     (int32_t)depth,
                     stoa_random_stream(seed, "floor", depth),
                     .err = err};
    const char *title = "";
    bool made = floor_library_open(&library, packs, err) && choose_theme(&gen, &layout, &title) &&
                write_floor(&gen, &layout);
    if (made) {
        *floor = (floor_text){stoa_arena_print(arena, "%s", title),
                              stoa_arena_copy(arena, gen.level.text, gen.level.size + 1, 1),
                              gen.level.size};
        made = (floor->title && floor->yaml) || stoa_fail_memory(err);
    }
    stoa_arena_release(&gen.arena);
    floor_library_close(&library);
    return made;
}
