#include "gamepads.h"

#include <math.h>

// Apart, so that a trembling stick does not press its key again and again.
#define PRESSING_TILT 0.5f
#define RELEASING_TILT 0.35f

_Static_assert(STOA_KEY_PAD_RIGHT - STOA_KEY_PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
                   STOA_KEY_RIGHT_STICK_LEFT - STOA_KEY_FIRST_ANALOG ==
                       2 * SDL_CONTROLLER_AXIS_RIGHTX,
               "the keys are in the order of SDL's buttons and axes");

enum {
    BUTTON_COUNT = STOA_KEY_PAD_RIGHT - STOA_KEY_PAD_A + 1,
    TILT_COUNT = STOA_KEY_COUNT - STOA_KEY_FIRST_ANALOG,
};

// Rises from 0 at the edge of the dead zone, so that the gentlest push is still possible.
static float past_dead_zone(float push, float dead_zone) {
    return push > dead_zone ? (fminf(push, 1) - dead_zone) / (1 - dead_zone) : 0;
}

// How far the pad pushes an analog key. A stick's dead zone is round, which keeps its direction.
static float tilt_of(const stoa__gamepad *pad, int key, float dead_zone) {
    if (key >= STOA_KEY_LEFT_TRIGGER)
        return past_dead_zone(
            pad->axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT + key - STOA_KEY_LEFT_TRIGGER], dead_zone);
    int half = key - STOA_KEY_FIRST_ANALOG, axis = half / 2;
    float along = half % 2 ? pad->axes[axis] : -pad->axes[axis];
    float push = hypotf(along, pad->axes[axis ^ 1]);
    return along > 0 ? along / push * past_dead_zone(push, dead_zone) : 0;
}

static void report_changes(stoa__gamepads *all, stoa_display *display) {
    for (int button = 0; button < BUTTON_COUNT; button++) {
        bool down = false;
        for (int i = 0; i < STOA__MAX_GAMEPADS; i++) down |= all->pads[i].buttons[button];
        if (down)
            stoa__display_press(display, (stoa_key)(STOA_KEY_PAD_A + button), 0);
        else
            stoa__display_release(display, (stoa_key)(STOA_KEY_PAD_A + button));
    }
    for (int n = 0; n < TILT_COUNT; n++) {
        stoa_display_event event = {.kind = STOA_DISPLAY_TILT,
                                    .key = (stoa_key)(STOA_KEY_FIRST_ANALOG + n)};
        for (int i = 0; i < STOA__MAX_GAMEPADS; i++)
            event.tilt =
                fmaxf(event.tilt, tilt_of(&all->pads[i], (int)event.key, display->dead_zone));
        if (event.tilt == all->tilts[n]) continue;
        all->tilts[n] = event.tilt;
        stoa__display_report(display, event);
        if (event.tilt >= PRESSING_TILT) stoa__display_press(display, event.key, 0);
        if (event.tilt < RELEASING_TILT) stoa__display_release(display, event.key);
    }
}

static stoa__gamepad *find(stoa__gamepads *all, SDL_JoystickID id) {
    for (int i = 0; i < STOA__MAX_GAMEPADS; i++)
        if (all->pads[i].handle && all->pads[i].id == id) return &all->pads[i];
    return NULL;
}

static void plug_in(stoa__gamepads *all, int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    for (int i = 0; i < STOA__MAX_GAMEPADS && !find(all, id); i++)
        if (!all->pads[i].handle)
            all->pads[i] = (stoa__gamepad){.handle = SDL_GameControllerOpen(device), .id = id};
}

static void unplug(stoa__gamepad *pad) {
    if (pad->handle) SDL_GameControllerClose(pad->handle);
    *pad = (stoa__gamepad){0};
}

void stoa__gamepads_take(stoa__gamepads *all, stoa_display *display, const SDL_Event *event) {
    stoa__gamepad *pad;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: plug_in(all, event->cdevice.which); return;
    case SDL_CONTROLLERDEVICEREMOVED:
        if ((pad = find(all, event->cdevice.which))) unplug(pad);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if ((pad = find(all, event->cbutton.which)) && event->cbutton.button < BUTTON_COUNT)
            pad->buttons[event->cbutton.button] = event->cbutton.state;
        break;
    case SDL_CONTROLLERAXISMOTION:
        if ((pad = find(all, event->caxis.which)) && event->caxis.axis < SDL_CONTROLLER_AXIS_MAX)
            pad->axes[event->caxis.axis] = (float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX;
        break;
    default: return;
    }
    report_changes(all, display);
}

void stoa__gamepads_rest(stoa__gamepads *all, stoa_display *display) {
    for (stoa__gamepad *pad = all->pads; pad < all->pads + STOA__MAX_GAMEPADS; pad++)
        *pad = (stoa__gamepad){.handle = pad->handle, .id = pad->id};
    report_changes(all, display);
}

void stoa__gamepads_close(stoa__gamepads *all) {
    for (int i = 0; i < STOA__MAX_GAMEPADS; i++) unplug(&all->pads[i]);
}
