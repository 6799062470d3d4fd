#include <stoa/trig.h>

#include <math.h>

#define RADIANS_PER_DEGREE (M_PI / 180)

// 1 - x^2 / (n (n + 1)) + ..., which is the series of cos x for n = 1 and of sin x / x for n = 2.
// Eight terms reach double precision up to 45 degrees.
static double alternating_series(double x, int first) {
    double sum = 1;
    for (int n = first + 14; n >= first; n -= 2) sum = 1 - sum * x * x / (n * (n + 1));
    return sum;
}

static double sine_after_quarter_turns(double degrees, int quarters) {
    if (!isfinite(degrees)) return NAN;
    if (fabs(degrees) >= 360) degrees = fmod(degrees, 360);
    double nearest = round(degrees / 90);
    double x = (degrees - 90 * nearest) * RADIANS_PER_DEGREE;
    quarters += (int)nearest + 4;
    double size = quarters & 1 ? alternating_series(x, 1) : x * alternating_series(x, 2);
    return quarters & 2 ? 0 - size : size; // Not -size, which would make a negative zero.
}

double stoa_sin(double degrees) {
    return sine_after_quarter_turns(degrees, 0);
}

double stoa_cos(double degrees) {
    return sine_after_quarter_turns(degrees, 1);
}

// For a ratio from 0 to 1.
static double arctangent(double ratio) {
    if (ratio == 1) return 45;
    // Halving the angle twice brings it to where the series converges quickly.
    for (int i = 0; i < 2; i++) ratio /= 1 + sqrt(1 + ratio * ratio);
    double sum = 0;
    for (int n = 23; n > 0; n -= 2) sum = 1.0 / n - sum * ratio * ratio;
    return 4 * ratio * sum / RADIANS_PER_DEGREE;
}

double stoa_atan2(double y, double x) {
    double across = fabs(x), up = fabs(y);
    if (across == 0 && up == 0) return 0;
    double angle = up <= across ? arctangent(up / across) : 90 - arctangent(across / up);
    if (x < 0) angle = 180 - angle;
    return y < 0 && angle < 180 ? 0 - angle : angle;
}
