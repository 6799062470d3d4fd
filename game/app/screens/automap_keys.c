#include "screens/screens.h"
#include "settings/settings.h"

// Whatever moves or turns the player pans the map instead, while it is not following.
static const struct {
    uint8_t action;
    stoa_automap_control control;
} controls[] = {
    {HOTKEY_AUTOMAP, STOA_AUTOMAP_TOGGLE},      {HOTKEY_FOLLOW, STOA_AUTOMAP_FOLLOW},
    {HOTKEY_ZOOM_IN, STOA_AUTOMAP_ZOOM_IN},     {HOTKEY_ZOOM_OUT, STOA_AUTOMAP_ZOOM_OUT},
    {STOA_ACTION_FORWARD, STOA_AUTOMAP_NORTH},  {STOA_ACTION_BACK, STOA_AUTOMAP_SOUTH},
    {STOA_ACTION_STEP_LEFT, STOA_AUTOMAP_WEST}, {STOA_ACTION_STEP_RIGHT, STOA_AUTOMAP_EAST},
    {STOA_ACTION_TURN_LEFT, STOA_AUTOMAP_WEST}, {STOA_ACTION_TURN_RIGHT, STOA_AUTOMAP_EAST},
};

bool automap_respond(stoa_automap *automap, const stoa_display_event *event, uint8_t action) {
    if (event->key == STOA_KEY_WHEEL_UP) action = HOTKEY_ZOOM_IN;
    if (event->key == STOA_KEY_WHEEL_DOWN) action = HOTKEY_ZOOM_OUT;
    for (size_t i = 0; i < sizeof controls / sizeof *controls; i++) {
        if (controls[i].action != action) continue;
        stoa_automap_control control = controls[i].control;
        if (event->kind == STOA_DISPLAY_KEY_DOWN) return stoa_automap_press(automap, control);
        if (event->kind == STOA_DISPLAY_KEY_UP) stoa_automap_release(automap, control);
        return event->kind == STOA_DISPLAY_TILT && stoa_automap_takes(automap, control);
    }
    return false;
}
