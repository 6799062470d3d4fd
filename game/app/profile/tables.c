// What `profile` prints after its summary: each layout's systems, their order, and the suggestion.
#include "cli/report.h"
#include "profile/reports.h"

#include <string.h>

#define LEAST_SHARE 0.01 // Of a tick or a frame,
#define LEAST_MS 0.001   // and of time, for a system to have a row.

enum {
    LINE_WIDTH = 100
};

static bool has_row(const stoa_profile *profile, const stoa_system_profile *system) {
    double whole = system->presentation ? profile->ms_per_frame : profile->ms_per_tick;
    return system->mean_ms >= LEAST_SHARE * whole && system->mean_ms >= LEAST_MS;
}

static void print_table(const trial *one, bool all_systems) {
    const stoa_profile *profile = &one->profile;
    printf("\n%s: %.4f ms a tick, critical path (*) %.4f ms, hash %s\n",
           stoa_escape_text(one->name).text, profile->ms_per_tick, profile->critical_path_ms,
           one->hash.text);
    printf("    %-18s %-10s %9s %9s %9s %9s %9s  on\n", "system", "engine", "mean ms", "longest",
           "work", "serial", "waiting");
    uint32_t left_out = 0;
    for (uint32_t i = 0; i < profile->system_count; i++) {
        const stoa_system_profile *system = &profile->systems[i];
        if (!all_systems && !has_row(profile, system) && strcmp(system->name, "(bot)") != 0) {
            left_out++;
            continue;
        }
        printf("  %c %-18s %-10s %9.4f %9.4f %9.4f %9.4f %9.4f  %s\n", system->critical ? '*' : ' ',
               stoa_escape_text(system->name).text,
               stoa_escape_text(profile->engines[system->engine].name).text, system->mean_ms,
               system->longest_ms, system->work_ms, system->serial_ms, system->wait_ms,
               stoa_escape_text(system->waits_on ? system->waits_on : "-").text);
    }
    if (left_out) printf("    and %u more, which --all-systems lists\n", left_out);
    for (uint32_t i = 0; i < profile->engine_count; i++)
        printf("%s%s %.0f%%",
               i ? ", " : "    load: ", stoa_escape_text(profile->engines[i].name).text,
               profile->engines[i].load * 100);
    putchar('\n');
}

static void print_order(const stoa_profile *profile) {
    size_t column = LINE_WIDTH;
    fputs("\nThe order of a tick's systems:", stdout);
    for (uint32_t i = 0; i < profile->system_count && !profile->systems[i].presentation; i++) {
        stoa_safe_text name = stoa_escape_text(profile->systems[i].name);
        size_t width = strlen(name.text) + 1;
        if (column + width > LINE_WIDTH) {
            fputs("\n ", stdout);
            column = 1;
        }
        printf(" %s", name.text);
        column += width;
    }
    putchar('\n');
}

void print_tables(const comparison *all) {
    for (uint32_t i = 0; i < all->count; i++) print_table(&all->trials[i], all->given->all_systems);
    if (!all->given->all_systems) print_order(&all->subject->profile);
    printf("\nSuggested layout, predicted to take %.4f ms a tick and measured at %.4f:\n%s",
           all->advice->ms_per_tick, all->trials[all->count - 1].profile.ms_per_tick,
           all->advice->yaml);
}
