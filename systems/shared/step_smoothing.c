// The eye lags behind a body that steps up, so that stairs do not jolt it.
#include <stoa/private/step_smoothing.h>

#include <math.h>

// After a step, the eye makes up this share of its sag in a second, and this many units besides.
#define RECOVERY_RATE 7.0f
#define RECOVERY_SPEED 12.0f

void stoa_begin_step_smoothing(stoa_camera *camera, float climbed) {
    camera->sag = fminf(camera->sag + climbed, camera->height * 0.75f);
}

void stoa_advance_step_smoothing(stoa_camera *camera, float seconds) {
    float rise = (camera->sag * RECOVERY_RATE + RECOVERY_SPEED) * seconds;
    camera->sag = fmaxf(camera->sag - rise, 0);
}
