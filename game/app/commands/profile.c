#include "commands/commands.h"
#include "profile/reports.h"

#include <string.h>

static bool run_given_layouts(comparison *all, stoa_error *err) {
    word_list layouts = all->given->layouts;
    all->subject = &all->trials[layouts.count ? 0 : 1]; // The first, or the one that play uses.
    if (!layouts.count) layouts = (word_list){{"single", "dual", "wide"}, 3};
    for (uint32_t i = 0; i < layouts.count; i++) {
        trial *next = &all->trials[i];
        *next = (trial){.name = layouts.words[i],
                        .keeps_timeline = all->given->plot && next == all->subject};
        if (!run_next_trial(all, err)) return false;
    }
    return true;
}

static bool run_suggested_layout(comparison *all, stoa_error *err) {
    // The fastest run's costs are the least disturbed by threads that wait for a processor.
    const trial *fastest = all->trials;
    for (const trial *one = all->trials; one < all->trials + all->count; one++)
        if (one->ms_overall < fastest->ms_overall) fastest = one;
    all->advice = fastest->advice;
    stoa_layout *layout = stoa_layout_parse("suggested", all->advice->yaml, err);
    all->trials[all->count] = (trial){.name = "suggested", .layout = layout};
    bool ran = layout && run_next_trial(all, err);
    stoa_layout_destroy(layout);
    return ran;
}

static bool check_agreement(const comparison *all, stoa_error *err) {
    for (const trial *one = all->trials; one < all->trials + all->count; one++)
        if (strcmp(one->hash.text, all->trials[0].hash.text) != 0)
            return stoa_fail(err, STOA_ERR_BAD_DATA,
                             "the layouts %s and %s ended in different states", all->trials[0].name,
                             one->name);
    return true;
}

static bool report_all(const comparison *all, stoa_error *err) {
    const options *given = all->given;
    if ((given->trace && !stoa_trace_finish(all->trace, given->trace, err)) ||
        (given->plot && !write_plot(all, given->plot, err)))
        return false;
    if (given->json) return print_comparison_as_json(all, err);
    print_summary(all);
    print_tables(all);
    return true;
}

bool run_profile(const options *given, stoa_error *err) {
    comparison all = {.given = given};
    bool done = comparison_open(&all, err) && run_given_layouts(&all, err) &&
                run_suggested_layout(&all, err) && report_all(&all, err) &&
                check_agreement(&all, err);
    comparison_close(&all);
    return done;
}
