// The rules that docs/architecture.md gives for the whole API.
#include <criterion/criterion.h>
#include <stoa/audio.h>
#include <stoa/automap.h>
#include <stoa/console.h>
#include <stoa/controls.h>
#include <stoa/core.h>
#include <stoa/finale.h>
#include <stoa/hud.h>
#include <stoa/intermission.h>
#include <stoa/machines.h>
#include <stoa/menu.h>
#include <stoa/navigation.h>
#include <stoa/pool.h>

#include <stdlib.h>

Test(conventions, what_can_go_by_its_defaults_takes_no_desc) {
    setenv("SDL_VIDEODRIVER", "offscreen", true);
    stoa_error err;
    stoa_display *display = stoa_window_open(NULL, &err);
    cr_assert_not_null(display, "%s", err.message);
    stoa_screen *screen = stoa_screen_create(display, NULL, &err);
    stoa_menu *menu = stoa_menu_create(NULL, &err);
    stoa_audio *audio = stoa_audio_create(NULL, &err);
    cr_expect(screen && menu && audio, "%s", err.message);
    stoa_audio_destroy(audio);
    stoa_menu_destroy(menu);
    stoa_screen_destroy(screen);
    stoa_display_close(display);
}

// It fails by crashing.
Test(conventions, whatever_ends_a_handle_takes_null) {
    stoa_art_destroy(NULL);
    stoa_audio_destroy(NULL);
    stoa_automap_destroy(NULL);
    stoa_catalog_destroy(NULL);
    stoa_console_destroy(NULL);
    stoa_controls_destroy(NULL);
    stoa_demo_destroy(NULL);
    stoa_display_close(NULL);
    stoa_draw_list_destroy(NULL);
    stoa_finale_view_destroy(NULL);
    stoa_intermission_view_destroy(NULL);
    stoa_layout_destroy(NULL);
    stoa_level_destroy(NULL);
    stoa_specials_destroy(NULL);
    stoa_map_destroy(NULL);
    stoa_menu_destroy(NULL);
    stoa_mixer_close(NULL);
    stoa_model_destroy(NULL);
    stoa_navigation_destroy(NULL);
    stoa_packs_destroy(NULL);
    stoa_pool_destroy(NULL);
    stoa_renderer_destroy(NULL);
    stoa_runner_destroy(NULL);
    stoa_save_close(NULL);
    stoa_screen_destroy(NULL);
    stoa_status_bar_destroy(NULL);
    stoa_texture_destroy(NULL);
    stoa_world_destroy(NULL);
    stoa_yaml_destroy(NULL);
}
