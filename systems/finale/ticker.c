#include "story.h"

#include <stoa/components/game.h>
#include <stoa/components/level_events.h>
#include <stoa/internal/widgets.h>
#include <stoa/key_press.h>
#include <stoa/sounds.h>

#include <string.h>

enum {
    TICKS_FOR_A_CHARACTER = 2,
    WALK_STEPS = 16, // Frames between attacks.
};

typedef struct performance {
    stoa_tick *tick;
    const stoa_playbill *bill;
    const stoa_story *story;
    stoa_finale *now;
} performance;

static void end(const performance *show) {
    stoa_write_singleton(show->tick, stoa_game)->action = STOA_GAME_WORLD_DONE;
}

static void play(const performance *show, const char *name) {
    stoa_sound_play(show->tick, name, (stoa_sound){.everywhere = true});
}

static void enter_frame(const performance *show, stoa_cast_act act, uint32_t step) {
    stoa_finale *now = show->now;
    now->act = act;
    now->step = step;
    const stoa_role_frame *frame = stoa__role_frame(stoa__role(show->bill, show->story, now), now);
    now->ticks_left = frame ? frame->ticks : 0;
    if (frame) play(show, frame->sound);
}

static void call_on(const performance *show, uint32_t member) {
    if (member >= show->story->cast_count) {
        end(show);
        return;
    }
    show->now->member = member;
    play(show, stoa__role(show->bill, show->story, show->now)->greeting);
    enter_frame(show, STOA_CAST_WALK, 0);
}

// Goes to the first page from this one on that the story has.
static void turn_to(const performance *show, stoa_finale_page page) {
    if (page == STOA_FINALE_TEXT && !*stoa__or_empty(show->story->text)) page = STOA_FINALE_PICTURE;
    if (page == STOA_FINALE_PICTURE && !*stoa__or_empty(show->story->picture))
        page = STOA_FINALE_CAST;
    if (page == STOA_FINALE_CAST && !show->story->cast_count) {
        end(show);
        return;
    }
    *show->now = (stoa_finale){.page = page};
    if (page == STOA_FINALE_CAST) call_on(show, 0);
}

static void type(const performance *show, bool hurry) {
    stoa_finale *now = show->now;
    const char *text = stoa__or_empty(show->story->text);
    if (!text[stoa__typed_bytes(text, now->typed)]) {
        if (hurry) turn_to(show, STOA_FINALE_PICTURE);
    } else if (hurry) {
        now->typed = (uint32_t)strlen(text); // At least as many as its characters.
    } else {
        now->typed += now->ticks % TICKS_FOR_A_CHARACTER == 0;
    }
}

static void act(const performance *show, bool hurry) {
    stoa_finale *now = show->now;
    const stoa_role *role = stoa__role(show->bill, show->story, now);
    uint32_t next = now->step + 1;
    if (hurry && now->act != STOA_CAST_DIE)
        enter_frame(show, STOA_CAST_DIE, 0);
    else if (now->ticks_left > 1)
        now->ticks_left--;
    else if (now->act == STOA_CAST_DIE && next >= role->acts[STOA_CAST_DIE].count)
        call_on(show, now->member + 1);
    else if (now->act == STOA_CAST_ATTACK && next >= role->acts[STOA_CAST_ATTACK].count)
        enter_frame(show, STOA_CAST_WALK, 0);
    else if (now->act == STOA_CAST_WALK && next >= WALK_STEPS && role->acts[STOA_CAST_ATTACK].count)
        enter_frame(show, STOA_CAST_ATTACK, 0);
    else
        enter_frame(show, now->act, next);
}

static void run(stoa_tick *tick) {
    const stoa_playbill *bill = stoa_tick_context(tick);
    performance show = {tick, bill, stoa__story(stoa_scope_of(tick), bill->chapter),
                        stoa_write_singleton(tick, stoa_finale)};
    uint64_t since = stoa_read_singleton(tick, stoa_game)->since;
    if (!show.story) {
        end(&show);
        return;
    }
    if (stoa_tick_number(tick) == since) {
        turn_to(&show, STOA_FINALE_TEXT);
        return;
    }
    show.now->ticks++;
    bool hurry = stoa_key_pressed(tick, since);
    switch (show.now->page) {
    case STOA_FINALE_TEXT: type(&show, hurry); break;
    case STOA_FINALE_PICTURE:
        if (hurry) turn_to(&show, STOA_FINALE_CAST);
        break;
    default: act(&show, hurry);
    }
}

static bool in_finale(const stoa_tick *tick) {
    return stoa_read_singleton(tick, stoa_game)->state == STOA_STATE_FINALE;
}

stoa_system_desc stoa_finale_system(const stoa_playbill *bill) {
    return (stoa_system_desc){.name = "finale",
                              .run = run,
                              .when = in_finale,
                              .context = (void *)bill,
                              .reads = {STOA_TYPES(stoa_level_end)},
                              .writes = {STOA_TYPES(stoa_game, stoa_finale, stoa_sound)}};
}
