// A camera that lags its body up a step, and then catches up.
#pragma once

#include <stoa/components/camera.h>

// For a camera on a body: the first when the body has climbed, and the second after every move.
void stoa_begin_step_smoothing(stoa_camera *camera, float climbed);
void stoa_advance_step_smoothing(stoa_camera *camera, float seconds);
