#include "settings/settings.h"

#include <stoa/frame.h>

static const char *const off_on[] = {"off", "on", NULL};
static const char *const mipmaps[] = {"off", "on", "auto", NULL};
static const char *const layouts[] = {"single", "dual", "wide", NULL};
static const char *const vertical[] = {"off", "normal", "inverted", NULL};

// clang-format off
const setting_info setting_table[SETTING_COUNT] = {
    [SETTING_WIDTH] = {"video", "width", "Window width", NULL, 0, STOA_FRAME_MAX_SIZE, 160, "automatic"},
    [SETTING_HEIGHT] = {"video", "height", "Window height", NULL, 0, STOA_FRAME_MAX_SIZE, 90, "automatic"},
    [SETTING_FULL_SCREEN] = {"video", "full_screen", "Full screen", .choices = off_on},
    [SETTING_PIXEL_SCALE] = {"video", "pixel_scale", "Pixel size", NULL, 1, 64, .step = 1},
    [SETTING_FOV] = {"video", "fov", "Field of view", NULL, 10, 170, .step = 5},
    [SETTING_MAX_FPS] = {"video", "max_fps", "Frame rate limit", NULL, 0, 10000, 30, "the display's"},
    [SETTING_DYNAMIC_LIGHTS] = {"video", "dynamic_lights", "Dynamic lights", .choices = off_on},
    [SETTING_SHOT_MARKS] = {"video", "shot_marks", "Shot marks", .choices = off_on},
    [SETTING_MIPMAPS] = {"video", "mipmaps", "Mipmaps", .choices = mipmaps},
    [SETTING_LAYOUT] = {"video", "layout", "Thread layout", .choices = layouts},
    [SETTING_EFFECTS_VOLUME] = {"sound", "effects", "Effects volume", NULL, 0, 100, .step = 5},
    [SETTING_MUSIC_VOLUME] = {"sound", "music", "Music volume", NULL, 0, 100, .step = 5},
    [SETTING_MOUSE_SENSITIVITY] = {"mouse", "sensitivity", "Mouse sensitivity", NULL, 0, 1000, .step = 10},
    [SETTING_MOUSE_VERTICAL] = {"mouse", "vertical", "Mouse up and down", .choices = vertical},
    [SETTING_PAD_SENSITIVITY] = {"gamepad", "sensitivity", "Stick sensitivity", NULL, 0, 500, .step = 10},
    [SETTING_PAD_VERTICAL] = {"gamepad", "vertical", "Stick up and down", .choices = vertical},
    [SETTING_DEAD_ZONE] = {"gamepad", "dead_zone", "Dead zone", NULL, 0, 90, .step = 5},
    [SETTING_ALWAYS_RUN] = {"movement", "always_run", "Always run", .choices = off_on},
    [SETTING_REWIND_SECONDS] = {"rewind", "seconds", "Seconds to rewind", NULL, 0, 3600, 30, "off"},
    [SETTING_REWIND_MEGABYTES] = {"rewind", "megabytes", "Memory for rewinding", NULL, 16, 65536, .step = 64},
};
// clang-format on

const action_info action_table[] = {
    {STOA_ACTION_FORWARD, "forward", "Forward"},
    {STOA_ACTION_BACK, "back", "Back"},
    {STOA_ACTION_STEP_LEFT, "step_left", "Step left"},
    {STOA_ACTION_STEP_RIGHT, "step_right", "Step right"},
    {STOA_ACTION_TURN_LEFT, "turn_left", "Turn left"},
    {STOA_ACTION_TURN_RIGHT, "turn_right", "Turn right"},
    {STOA_ACTION_LOOK_UP, "look_up", "Look up"},
    {STOA_ACTION_LOOK_DOWN, "look_down", "Look down"},
    {STOA_ACTION_LOOK_AHEAD, "look_ahead", "Level the view"},
    {STOA_ACTION_RUN, "run", "Run"},
    {STOA_ACTION_TOGGLE_RUN, "toggle_run", "Keep running"},
    {STOA_ACTION_JUMP, "jump", "Jump"},
    {STOA_ACTION_SINK, "sink", "Swim down"},
    {STOA_ACTION_FIRE, "fire", "Fire"},
    {STOA_ACTION_USE, "use", "Use"},
    {STOA_ACTION_NEXT_WEAPON, "next_weapon", "Next weapon"},
    {STOA_ACTION_PREVIOUS_WEAPON, "previous_weapon", "Previous weapon"},
    {STOA_ACTION_WEAPON_1, "weapon_1", "Weapon 1"},
    {STOA_ACTION_WEAPON_1 + 1, "weapon_2", "Weapon 2"},
    {STOA_ACTION_WEAPON_1 + 2, "weapon_3", "Weapon 3"},
    {STOA_ACTION_WEAPON_1 + 3, "weapon_4", "Weapon 4"},
    {STOA_ACTION_WEAPON_1 + 4, "weapon_5", "Weapon 5"},
    {STOA_ACTION_WEAPON_1 + 5, "weapon_6", "Weapon 6"},
    {STOA_ACTION_WEAPON_1 + 6, "weapon_7", "Weapon 7"},
    {STOA_ACTION_WEAPON_1 + 7, "weapon_8", "Weapon 8"},
    {STOA_ACTION_WEAPON_9, "weapon_9", "Weapon 9"},
    {HOTKEY_AUTOMAP, "automap", "Map"},
    {HOTKEY_FOLLOW, "map_follow", "Map: follow or pan"},
    {HOTKEY_ZOOM_IN, "map_zoom_in", "Map: zoom in"},
    {HOTKEY_ZOOM_OUT, "map_zoom_out", "Map: zoom out"},
    {HOTKEY_CHAT, "chat", "Chat"},
    {HOTKEY_SCORES, "scores", "Scores"},
    {HOTKEY_PAUSE, "pause", "Pause"},
    {HOTKEY_STEP, "step", "Paused: run one tick"},
    {HOTKEY_STEP_BACK, "step_back", "Paused: back one tick"},
    {HOTKEY_SCRUB_BACK, "scrub_back", "Rewind"},
    {HOTKEY_SCRUB_FORWARD, "scrub_forward", "Rewind: forward"},
    {HOTKEY_QUICK_SAVE, "quick_save", "Quick save"},
    {HOTKEY_QUICK_LOAD, "quick_load", "Quick load"},
    {HOTKEY_CONSOLE, "console", "Console"},
    {HOTKEY_INSPECTOR, "inspector", "Inspector"},
    {HOTKEY_HELP, "help", "Show the keys"},
    {HOTKEY_FRAME_RATE, "frame_rate", "Frame rate"},
    {HOTKEY_TIMELINE, "timeline", "Timeline"},
    {HOTKEY_FULL_SCREEN, "full_screen", "Full screen"},
    {HOTKEY_SCREENSHOT, "screenshot", "Screenshot"},
    {HOTKEY_MENU, "menu", "Menu"},
    {0},
};
