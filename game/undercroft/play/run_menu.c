// The menu's pages for Undercroft.
#include "play/runs.h"

#include <inttypes.h>
#include <stdio.h>

#define ADD(menu, ...) stoa_menu_add(menu, &(stoa_menu_item){.label = __VA_ARGS__})

static play_runs *runs_in(const stoa_menu *menu) {
    return runs_of(stoa_menu_play(menu));
}

typedef struct seed_text {
    char text[32];
} seed_text;

static seed_text name_seed(uint64_t seed) {
    seed_text name;
    snprintf(name.text, sizeof name.text, "Seed %" PRIu64, seed);
    return name;
}

static void ask_for_seed(stoa_play *play, uint64_t seed) {
    stoa_play_start(play, &(stoa_scenario){.map = "floor1",
                                           .kind = UNDERCROFT_KIND,
                                           .seed = {true, seed},
                                           .skill = runs_of(play)->skill});
}

static bool first_entry_continues(const stoa_play *play) {
    return runs_of(play)->on_disk.suspended_count;
}

void describe_first_entry(stoa_play *play, stoa_menu_campaign *entry) {
    entry->has_skills = !first_entry_continues(play);
    if (first_entry_continues(play)) entry->title = "Continue the descent";
}

void choose_first_entry(stoa_play *play, uint32_t skill) {
    bool continues = first_entry_continues(play);
    if (!continues) runs_of(play)->skill = skill;
    ask_for_seed(play, continues ? runs_of(play)->on_disk.suspended[0].seed : fresh_seed());
}

static void begin_fresh(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    ask_for_seed(stoa_menu_play(menu), fresh_seed());
}

static void begin_again(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    ask_for_seed(stoa_menu_play(menu), runs_in(menu)->last.value);
}

static void begin_typed(stoa_menu *menu, uint32_t unused, const char *text) {
    (void)unused;
    if (*text) ask_for_seed(stoa_menu_play(menu), seed_from_text(text));
}

static void begin_past(stoa_menu *menu, uint32_t index) {
    ask_for_seed(stoa_menu_play(menu), runs_in(menu)->on_disk.history.best[index].seed);
}

static void take_up(stoa_menu *menu, uint32_t index) {
    ask_for_seed(stoa_menu_play(menu), runs_in(menu)->on_disk.suspended[index].seed);
}

static void go_back(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    stoa_menu_pop(menu);
}

static void abandon(stoa_menu *menu, uint32_t index) {
    runs_in(menu)->abandoned = runs_in(menu)->on_disk.suspended[index].seed;
    stoa_play_defer(stoa_menu_play(menu), abandon_chosen_run);
}

static void abandon_page(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    const saved_runs *on_disk = &runs_in(menu)->on_disk;
    stoa_menu_set_title(menu, "Abandon which?", "It will be gone for good.");
    ADD(menu, "None", .choose = go_back);
    for (uint32_t i = 0; i < on_disk->suspended_count; i++)
        ADD(menu, on_disk->suspended[i].place, .value = name_seed(on_disk->suspended[i].seed).text,
            .choose = abandon, .argument = i, .goes_back = true);
}

static void history_page(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    const run_history *history = &runs_in(menu)->on_disk.history;
    char line[128], detail[640];
    snprintf(line, sizeof line, "%u won of %u. Choose one to walk its halls again.", history->wins,
             history->runs);
    stoa_menu_set_title(menu, "Best runs", line);
    for (uint32_t i = 0; i < history->count; i++) {
        const past_run *run = &history->best[i];
        int used = run->won ? snprintf(line, sizeof line, "Won")
                            : snprintf(line, sizeof line, "Floor %u", run->floor);
        snprintf(line + used, sizeof line - (size_t)used, ", %u kills, %u:%02u", run->kills,
                 run->seconds / 60, run->seconds % 60);
        snprintf(detail, sizeof detail, "%s, skill %u. %s%s%s%s", run->date, run->skill,
                 run->won ? "" : "Slain by: ", run->slain_by, run->won ? "" : ". ", run->relics);
        ADD(menu, line, .value = name_seed(run->seed).text, .detail = detail, .choose = begin_past,
            .argument = i);
    }
}

enum {
    RUNS_PAGE,
    HISTORY_PAGE,
    ABANDON_PAGE,
};

static void open_page(stoa_menu *menu, uint32_t number) {
    static stoa_menu_callback *const pages[] = {runs_page, history_page, abandon_page};
    stoa_menu_push(menu, pages[number], 0);
}

void runs_page(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    const play_runs *runs = runs_in(menu);
    const saved_runs *on_disk = &runs->on_disk;
    char remark[96] = "Eight floors, one life. Leaving a run suspends it.";
    if (runs->in_run)
        snprintf(remark, sizeof remark, "This run has the seed %" PRIu64 ".", runs->last.value);
    stoa_menu_set_title(menu, "Undercroft", remark);
    ADD(menu, "Descend anew", .shortcut = 'd', .choose = begin_fresh);
    if (runs->last.given && !runs->in_run)
        ADD(menu, "The same halls again", .value = name_seed(runs->last.value).text,
            .shortcut = 's', .choose = begin_again);
    ADD(menu, "Type a seed", .detail = "A number, or any word", .shortcut = 't',
        .take_text = begin_typed);
    for (uint32_t i = 0; i < on_disk->suspended_count; i++)
        if (!runs->in_run || on_disk->suspended[i].seed != runs->last.value)
            ADD(menu, on_disk->suspended[i].place,
                .value = name_seed(on_disk->suspended[i].seed).text,
                .detail = "Go on with this suspended run", .choose = take_up, .argument = i);
    if (on_disk->history.count)
        ADD(menu, "Best runs", .shortcut = 'b', .choose = open_page, .argument = HISTORY_PAGE);
    if (on_disk->suspended_count)
        ADD(menu, "Abandon a run", .shortcut = 'a', .choose = open_page, .argument = ABANDON_PAGE);
}

void add_run_items(stoa_menu *menu) {
    ADD(menu, "Seeds and best runs", .shortcut = 'b', .choose = open_page, .argument = RUNS_PAGE);
}
