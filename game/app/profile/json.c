// `profile --json`.
#include "cli/report.h"
#include "profile/reports.h"

#include <stoa/component.h>

static json_t *system_json(const stoa_profile *profile, const stoa_system_profile *system) {
    return json_pack(
        "{s:o, s:o, s:b, s:o, s:o, s:o, s:o, s:o, s:o, s:b, s:b}", "name", json_text(system->name),
        "engine", json_text(profile->engines[system->engine].name), "presentation",
        system->presentation, "ms", json_figure(system->mean_ms), "ms_longest",
        json_figure(system->longest_ms), "ms_work", json_figure(system->work_ms), "ms_serial",
        json_figure(system->serial_ms), "ms_waiting", json_figure(system->wait_ms), "waits_on",
        system->waits_on ? json_text(system->waits_on) : json_null(), "critical", system->critical,
        "on_serial_path", system->on_serial_path);
}

static json_t *peaks_json(const stoa_profile *profile, const stoa_profile_peak *peaks,
                          uint32_t count) {
    json_t *list = json_array();
    for (const stoa_profile_peak *peak = peaks; peak < peaks + count; peak++) {
        ranking ranked = {0};
        for (uint32_t i = 0; i < profile->system_count; i++)
            rank_system(&ranked, MOST_RANKED, 0, i, peak->system_ms[i]);
        json_t *spent = json_array();
        for (uint32_t i = 0; i < ranked.count; i++)
            json_array_append_new(
                spent, json_pack("{s:o, s:o}", "name",
                                 json_text(profile->systems[ranked.items[i].system].name), "ms",
                                 json_figure(ranked.items[i].ms)));
        json_array_append_new(list, json_pack("{s:I, s:o, s:o}", "tick", (json_int_t)peak->tick,
                                              "ms", json_figure(peak->ms), "systems", spent));
    }
    return list;
}

static json_t *conflicts_json(const trial *one) {
    json_t *list = json_array();
    for (size_t i = 0; i < one->conflict_count; i++) {
        const stoa_profile_conflict *pair = &one->conflicts[i];
        json_array_append_new(
            list, json_pack("{s:o, s:o, s:o, s:o, s:o}", "system",
                            json_text(one->profile.systems[pair->later].name), "waits_for",
                            json_text(one->profile.systems[pair->earlier].name), "type",
                            pair->type ? json_text(stoa_type_name(pair->type)) : json_null(),
                            "reason", json_text(pair->reason), "ms", json_figure(pair->ms)));
    }
    return list;
}

static json_t *trial_json(const trial *one) {
    const stoa_profile *profile = &one->profile;
    json_t *systems = json_array(), *engines = json_array();
    for (uint32_t i = 0; i < profile->system_count; i++)
        json_array_append_new(systems, system_json(profile, &profile->systems[i]));
    for (uint32_t i = 0; i < profile->engine_count; i++)
        json_array_append_new(engines,
                              json_pack("{s:o, s:o}", "name", json_text(profile->engines[i].name),
                                        "load", json_figure(profile->engines[i].load)));
    return json_pack(
        "{s:o, s:s, s:i, s:I, s:f, s:f, s:f, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "name",
        json_text(one->name), "hash", one->hash.text, "workers", (int)profile->workers, "frames",
        (json_int_t)profile->frames, "ms_per_tick", profile->ms_per_tick, "ms_per_frame",
        profile->ms_per_frame, "ms_together", one->ms_overall, "ms_critical_path",
        json_figure(profile->critical_path_ms), "ms_work", json_figure(profile->work_ms),
        "ms_serial_path", json_figure(profile->serial_path_ms), "systems", systems, "engines",
        engines, "worst_ticks", peaks_json(profile, one->worst->ticks, one->worst->tick_count),
        "worst_frames", peaks_json(profile, one->worst->frames, one->worst->frame_count), "waits",
        conflicts_json(one));
}

bool print_comparison_as_json(const comparison *all, stoa_error *err) {
    json_t *layouts = json_array();
    for (uint32_t i = 0; i + 1 < all->count; i++)
        json_array_append_new(layouts, trial_json(&all->trials[i]));
    return report_json(json_pack("{s:o, s:{s:s, s:i, s:o, s:o}}", "layouts", layouts, "suggestion",
                                 "yaml", all->advice->yaml, "engines", (int)all->advice->engines,
                                 "ms_per_tick", json_figure(all->advice->ms_per_tick), "measured",
                                 trial_json(&all->trials[all->count - 1])),
                       err);
}
