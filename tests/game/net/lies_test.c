// A server may put any number in any field. All that a client does with its world must bear that.
#include "party.h"

#include "undercroft/screens/run_screens.h"

#include <stoa/hud.h>
#include <stoa/inspect.h>
#include <stoa/intermission.h>
#include <stoa/renderer.h>

static void spoil(const stoa_type *type, char *values, size_t count, test_random *random) {
    static const int64_t wholes[] = {0, 1, 2, 5, 17, 300, 70000, -1, -2, INT32_MAX, INT32_MIN};
    static const double reals[] = {0, -1, 1e-30, 4000, -4000, 1e7, -1e7, 3e38, -3e38};
    static const size_t sizes[] = {1, 1, 2, 4, 8, 1, 2, 4, 8, 4, 8, 8}; // By stoa_field_kind.
    for (const stoa_field *field = type->fields; count && field && field->name; field++) {
        if (field->members && !field->list)
            spoil(field->members,
                  values + test_below(random, (uint32_t)count) * type->size + field->offset,
                  field->size / field->members->size, random);
        if (field->asset || field->list || field->kind >= STOA_FIELD_STRING ||
            test_below(random, 3))
            continue;
        size_t size = sizes[field->kind];
        char *element = values + test_below(random, (uint32_t)count) * type->size + field->offset +
                        test_below(random, (uint32_t)(field->size / size)) * size;
        int64_t whole = wholes[test_below(random, sizeof wholes / sizeof *wholes)];
        double real = reals[test_below(random, sizeof reals / sizeof *reals)];
        if (field->kind == STOA_FIELD_BOOL) whole = whole > 0;
        memcpy(element, &whole, size);
        if (field->kind == STOA_FIELD_FLOAT) memcpy(element, &(float){(float)real}, size);
        if (field->kind == STOA_FIELD_DOUBLE) memcpy(element, &real, size);
    }
}

static void tell_a_lie(stoa_world *world, const stoa_type *type, test_random *random) {
    size_t count;
    char *values = stoa_scope_write_all(stoa_scope_of(world), type, &count);
    spoil(type, values, count, random);
}

static void tell_lies(stoa_world *world, test_random *random) {
    const stoa_type *type;
    for (uint32_t i = 0; (type = stoa_world_type(world, i)); i++)
        if (type->replicate && !test_below(random, 5)) tell_a_lie(world, type, random);
}

static void draw_overlays(const stoa_session *game, stoa_draw_list *list) {
    const stoa_world *world = game->world;
    stoa_art *art = game->stack.art;
    stoa_status_bar *bar = stoa_status_bar_create(&(stoa_status_bar_desc){.art = art}, NULL);
    stoa_intermission_view *score = stoa_intermission_view_create(game->chapter, art, 0, NULL);
    stoa_finale_view *finale = stoa_finale_view_create(&game->finale, art, NULL);
    cr_assert(bar && score && finale);
    stoa_draw_list_reset(list, 64, 40);
    cr_expect(stoa_status_bar_draw(bar, world, list, NULL));
    stoa_messages_draw(world, 0, list);
    stoa_automap_draw(game->automap, world, world, 0.5f, 0, list);
    stoa_finale_draw(finale, world, 0.5f, list);
    if (game->start.seed.given) {
        run_notes notes = {0};
        run_view view = run_view_of(game, &notes);
        run_draw(&view, (run_snapshot){.snapshot = world}, list);
    } else {
        stoa_intermission_draw(score, world, 0.5f, list);
    }
    stoa_finale_view_destroy(finale);
    stoa_intermission_view_destroy(score);
    stoa_status_bar_destroy(bar);
}

static void bear_lies(void) {
    stoa_session *game = party_join("Ada")->game;
    stoa_renderer *renderer = stoa_renderer_create(&(stoa_renderer_desc){.threads = 1}, NULL);
    stoa_draw_list *list = stoa_draw_list_create(NULL, NULL);
    stoa_frame frame = {0};
    stoa_arena arena = {0};
    cr_assert(renderer && list && stoa_frame_resize(&frame, 32, 20, NULL));
    stoa_automap_press(game->automap, STOA_AUTOMAP_TOGGLE);
    test_random random = {3};
    for (int round = 0; round < (test_full() ? 1500 : 60); round++) {
        party_run(1);
        tell_lies(game->world, &random);
        stoa_error err;
        cr_assert(stoa_world_step(game->world, &err), "%s", err.message);
        stoa_arena_reset(&arena);
        stoa_scene scene;
        stoa_snapshot_pair snapshots = {game->world, game->world, 0.5f};
        stoa_viewer viewer = {.effect_lights = true};
        cr_assert(stoa_scene_build(&game->stage, &snapshots, &viewer, &arena, &scene, NULL));
        stoa_render(renderer, &scene, &(stoa_render_options){0}, &frame, NULL);
        draw_overlays(game, list);
    }
    stoa_arena_release(&arena);
    stoa_frame_release(&frame);
    stoa_draw_list_destroy(list);
    stoa_renderer_destroy(renderer);
}

PARTY_TEST(lies, in_a_campaign) {
    party.given.map = "MAP06";
    party.given.no_monsters = true;
    party_open(NULL);
    bear_lies();
}

PARTY_TEST(lies, in_undercroft) {
    if (!test_full()) cr_skip_test("making the floor is slow");
    party.given.chosen = (stoa_scenario){.kind = "undercroft", .seed = {true, 1}};
    party.given.god = true;
    party_open(NULL);
    bear_lies();
}
