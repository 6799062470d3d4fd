// What `profile` prints first: a few ranked lines on one layout, and then all of them compared.
#include "cli/report.h"
#include "profile/reports.h"

#include <inttypes.h>
#include <string.h>

#define LEAST_SHARE 0.02 // Of a tick or a frame, for a system or a wait to be worth a mention.

enum {
    COSTLIEST = 5,
    SHOWN = 3, // Of anything else.
};

#define NAME(profile, system) stoa_escape_text((profile)->systems[system].name).text

static const char *gloss(const char *name) {
    if (!strcmp(name, "(end)")) return "  merges commands and publishes the snapshot";
    if (!strcmp(name, "(merge)")) return "  merges commands";
    return strcmp(name, "(begin)") ? "" : "  takes the input and regroups entities";
}

static void print_costliest(const stoa_profile *profile, bool of_frame) {
    double whole = of_frame ? profile->ms_per_frame : profile->ms_per_tick;
    ranking ranked = {0};
    for (uint32_t i = 0; i < profile->system_count; i++)
        if (profile->systems[i].presentation == of_frame)
            rank_system(&ranked, COSTLIEST, LEAST_SHARE * whole, i, profile->systems[i].mean_ms);
    char title[64];
    snprintf(title, sizeof title, "A %s takes %.*f ms", of_frame ? "frame" : "tick", MS(whole));
    printf("\n%-26s %7s %6s %8s %8s\n", title, "ms", "share", "work", "serial");
    for (uint32_t i = 0; i < ranked.count; i++) {
        const stoa_system_profile *system = &profile->systems[ranked.items[i].system];
        printf("  %-24s %7.*f %5.0f%% %8.*f %8.*f%s\n", stoa_escape_text(system->name).text,
               MS(system->mean_ms), 100 * system->mean_ms / whole, MS(system->work_ms),
               MS(system->serial_ms), gloss(system->name));
    }
}

static void print_ranking(const stoa_profile *profile, const ranking *ranked) {
    for (uint32_t i = 0; i < ranked->count; i++)
        printf("%s %s %.*f", i ? "," : ":", NAME(profile, ranked->items[i].system),
               MS(ranked->items[i].ms));
    putchar('\n');
}

static void print_peaks(const stoa_profile *profile, const char *what,
                        const stoa_profile_peak *peaks, uint32_t count) {
    for (const stoa_profile_peak *peak = peaks; peak < peaks + count && peak < peaks + 2; peak++) {
        ranking spent = {0};
        for (uint32_t i = 0; i < profile->system_count; i++)
            rank_system(&spent, SHOWN, LEAST_SHARE * peak->ms, i, peak->system_ms[i]);
        printf("  %s %" PRIu64 " took %.*f ms", what, peak->tick, MS(peak->ms));
        print_ranking(profile, &spent);
    }
}

static void print_limit(const stoa_profile *profile) {
    if (profile->serial_path_ms <= 0) return;
    ranking serial = {0};
    for (uint32_t i = 0; i < profile->system_count; i++)
        if (profile->systems[i].on_serial_path)
            rank_system(&serial, COSTLIEST, LEAST_SHARE * profile->serial_path_ms, i,
                        profile->systems[i].serial_ms);
    printf("\nA tick's speed-up from threads is %.2f%s, and could never pass %.2f\n",
           profile->work_ms / profile->ms_per_tick, profile->frames ? " with frames drawn" : "",
           profile->work_ms / profile->serial_path_ms);
    printf("  %.*f of its %.*f ms of work is serial", MS(profile->serial_path_ms),
           MS(profile->work_ms));
    print_ranking(profile, &serial);
}

// An exclusive system conflicts with all the others, which is worth saying once.
static bool repeats_earlier(const stoa_profile_conflict *conflicts, size_t index) {
    for (size_t i = 0; !conflicts[index].type && i < index; i++)
        if (!strcmp(conflicts[i].reason, conflicts[index].reason)) return true;
    return false;
}

static void print_conflicts(const trial *subject) {
    const stoa_profile *profile = &subject->profile;
    uint32_t shown = 0;
    for (size_t i = 0; i < subject->conflict_count && shown < SHOWN; i++) {
        const stoa_profile_conflict *pair = &subject->conflicts[i];
        if (pair->ms < LEAST_SHARE * profile->ms_per_tick) break;
        if (repeats_earlier(subject->conflicts, i)) continue;
        if (!shown++) puts("\nWaits, by the most that each costs a tick");
        printf("  %.*f ms  %s waits for %s: %s\n", MS(pair->ms), NAME(profile, pair->later),
               NAME(profile, pair->earlier), stoa_escape_text(pair->reason).text);
    }
    if (!shown) printf("\nNo wait between two systems costs %.0f%% of a tick\n", 100 * LEAST_SHARE);
}

static void print_layouts(const comparison *all) {
    bool draws = !all->given->no_render;
    printf("\n%-26s %7s%s\n", "Layouts, in ms", "tick", draws ? "    frame  together" : "");
    for (const trial *one = all->trials; one < all->trials + all->count; one++) {
        printf("  %-24s %7.*f", stoa_escape_text(one->name).text, MS(one->profile.ms_per_tick));
        if (draws) printf(" %8.*f %9.*f", MS(one->profile.ms_per_frame), MS(one->ms_overall));
        if (one == &all->trials[all->count - 1])
            printf("  (a tick was predicted to take %.*f)", MS(all->advice->ms_per_tick));
        putchar('\n');
    }
}

void print_summary(const comparison *all) {
    const trial *subject = all->subject;
    const stoa_profile *profile = &subject->profile;
    printf("%s: %" PRIu64 " tick%s", stoa_escape_text(all->map).text, profile->ticks,
           plural(profile->ticks));
    if (!all->given->no_render) printf(", each drawn at %ux%u", all->size.width, all->size.height);
    printf(", under %s with %u worker%s\n", stoa_escape_text(subject->name).text, profile->workers,
           plural(profile->workers));
    if (!profile->ticks) return;
    print_costliest(profile, false);
    if (profile->frames) print_costliest(profile, true);
    puts("\nThe worst");
    print_peaks(profile, "tick", subject->worst->ticks, subject->worst->tick_count);
    print_peaks(profile, "frame", subject->worst->frames, subject->worst->frame_count);
    print_limit(profile);
    print_conflicts(subject);
    print_layouts(all);
}
