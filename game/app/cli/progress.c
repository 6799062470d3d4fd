#include "cli/progress.h"

#include "cli/report.h"

#include <stoa/clock.h>
#include <stoa/private/display.h>

#include <inttypes.h>

#define INTERVAL (100 * STOA_MILLISECOND)
#define ERASE_LINE "\r\x1b[K"

progress progress_begin(const char *unit, uint64_t total) {
    return (progress){.unit = stoa_stderr_is_terminal() ? unit : NULL, .total = total};
}

void progress_show(progress *meter, const char *place, uint64_t done) {
    if (!meter->unit || (meter->showing && stoa_clock_now() < meter->due)) return;
    meter->due = stoa_clock_now() + INTERVAL;
    meter->showing = true;
    char share[48] = "";
    if (meter->total)
        snprintf(share, sizeof share, " of %" PRIu64 " (%" PRIu64 "%%)", meter->total,
                 done * 100 / meter->total);
    // A line that wrapped could not be erased, so the name is cut short.
    fprintf(stderr, ERASE_LINE "%.24s: %s %" PRIu64 "%s", stoa_escape_text(place).text, meter->unit,
            done, share);
}

void progress_hide(progress *meter) {
    if (meter->showing) fputs(ERASE_LINE, stderr);
    meter->showing = false;
}
