#include "automap.h"

#include <math.h>

#define LEAST_SPAN 200.0f
#define ZOOM_RATE 1.6f    // Doublings a second.
#define PAN_RATE 0.8f     // Spans a second.
#define TAP_SECONDS 0.12f // What a press counts for if it is over before a frame sees it.
#define LONGEST_STEP 0.1f // Seconds.

bool stoa_automap_takes(const stoa_automap *automap, stoa_automap_control control) {
    if (control == STOA_AUTOMAP_TOGGLE) return true;
    return automap->open && (control < STOA_AUTOMAP_NORTH || !automap->follows);
}

bool stoa_automap_press(stoa_automap *automap, stoa_automap_control control) {
    if (!stoa_automap_takes(automap, control)) return false;
    if (control == STOA_AUTOMAP_TOGGLE) {
        automap->held = automap->tapped = 0;
        automap->follows = true;
        automap->open = !automap->open;
    } else if (control == STOA_AUTOMAP_FOLLOW) {
        automap->follows = !automap->follows;
    } else {
        automap->held |= 1u << control;
        automap->tapped |= 1u << control;
    }
    return true;
}

void stoa_automap_release(stoa_automap *automap, stoa_automap_control control) {
    automap->held &= ~(1u << control);
}

static float within(float value, float low, float high) {
    return fmaxf(fminf(value, high), low);
}

void stoa__steer_automap(stoa_automap *automap, stoa_vec2 player, float seconds) {
    unsigned tapped = atomic_exchange(&automap->tapped, 0), held = automap->held;
    float time[STOA_AUTOMAP_EAST + 1];
    for (int control = 0; control <= STOA_AUTOMAP_EAST; control++)
        time[control] = held >> control & 1     ? fminf(seconds, LONGEST_STEP)
                        : tapped >> control & 1 ? TAP_SECONDS
                                                : 0;
    stoa_vec2 least = automap->least, most = automap->most, *middle = &automap->middle;
    float zoom = time[STOA_AUTOMAP_ZOOM_OUT] - time[STOA_AUTOMAP_ZOOM_IN];
    // From one edge of the level, twice its size shows all of it.
    automap->span = within(automap->span * exp2f(zoom * ZOOM_RATE), LEAST_SPAN,
                           2.2f * fmaxf(most.x - least.x, most.y - least.y));
    if (automap->follows) {
        *middle = player;
        return;
    }
    float speed = automap->span * PAN_RATE;
    middle->x = within(middle->x + speed * (time[STOA_AUTOMAP_EAST] - time[STOA_AUTOMAP_WEST]),
                       least.x, most.x);
    middle->y = within(middle->y + speed * (time[STOA_AUTOMAP_NORTH] - time[STOA_AUTOMAP_SOUTH]),
                       least.y, most.y);
}
