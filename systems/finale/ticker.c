#include "story.h"

#include <stoa/components/game.h>
#include <stoa/components/level_events.h>
#include <stoa/key_press.h>
#include <stoa/private/text.h>
#include <stoa/sounds.h>
#include <stoa/utf8.h>

#include <string.h>

enum {
    TICKS_FOR_A_CHARACTER = 2,
    WALK_STEPS = 16, // Frames between attacks.
};

typedef struct ticker {
    stoa_tick *tick;
    const stoa_finale_desc *desc;
    const stoa_story *story;
    stoa_finale *now;
} ticker;

static void end(const ticker *self) {
    stoa_write_singleton(self->tick, stoa_game)->action = STOA_GAME_WORLD_DONE;
}

static void play(const ticker *self, const char *name) {
    stoa_sound_play(self->tick, name, (stoa_sound){.everywhere = true});
}

static void enter_frame(const ticker *self, stoa_cast_act act, uint32_t step) {
    stoa_finale *now = self->now;
    now->act = act;
    now->step = step;
    const stoa_cast_frame *frame =
        stoa__cast_frame(stoa__cast_actor(self->desc, self->story, now), now);
    now->ticks_left = frame ? frame->ticks : 0;
    if (frame) play(self, frame->sound);
}

static void show_member(const ticker *self, uint32_t member) {
    if (member >= self->story->cast_count) {
        end(self);
        return;
    }
    self->now->member = member;
    play(self, stoa__cast_actor(self->desc, self->story, self->now)->greeting);
    enter_frame(self, STOA_CAST_WALK, 0);
}

// Goes to the first page from this one on that the story has.
static void turn_to(const ticker *self, stoa_finale_page page) {
    if (page == STOA_FINALE_TEXT && !*stoa_or_empty(self->story->text)) page = STOA_FINALE_PICTURE;
    if (page == STOA_FINALE_PICTURE && !*stoa_or_empty(self->story->picture))
        page = STOA_FINALE_CAST;
    if (page == STOA_FINALE_CAST && !self->story->cast_count) {
        end(self);
        return;
    }
    *self->now = (stoa_finale){.page = page};
    if (page == STOA_FINALE_CAST) show_member(self, 0);
}

static void type(const ticker *self, bool hurry) {
    stoa_finale *now = self->now;
    const char *text = stoa_or_empty(self->story->text);
    if (!text[stoa_utf8_bytes(text, now->typed)]) {
        if (hurry) turn_to(self, STOA_FINALE_PICTURE);
    } else if (hurry) {
        now->typed = (uint32_t)strlen(text); // At least as many as its characters.
    } else {
        now->typed += now->ticks % TICKS_FOR_A_CHARACTER == 0;
    }
}

static void act(const ticker *self, bool hurry) {
    stoa_finale *now = self->now;
    const stoa_cast_actor *actor = stoa__cast_actor(self->desc, self->story, now);
    uint32_t next = now->step + 1;
    if (hurry && now->act != STOA_CAST_DIE)
        enter_frame(self, STOA_CAST_DIE, 0);
    else if (now->ticks_left > 1)
        now->ticks_left--;
    else if (now->act == STOA_CAST_DIE && next >= actor->acts[STOA_CAST_DIE].count)
        show_member(self, now->member + 1);
    else if (now->act == STOA_CAST_ATTACK && next >= actor->acts[STOA_CAST_ATTACK].count)
        enter_frame(self, STOA_CAST_WALK, 0);
    else if (now->act == STOA_CAST_WALK && next >= WALK_STEPS &&
             actor->acts[STOA_CAST_ATTACK].count)
        enter_frame(self, STOA_CAST_ATTACK, 0);
    else
        enter_frame(self, now->act, next);
}

static void run(stoa_tick *tick) {
    const stoa_finale_desc *desc = stoa_tick_context(tick);
    ticker self = {tick, desc, stoa__story(stoa_scope_of(tick), desc->chapter),
                   stoa_write_singleton(tick, stoa_finale)};
    uint64_t since = stoa_read_singleton(tick, stoa_game)->since;
    if (!self.story) {
        end(&self);
        return;
    }
    if (stoa_tick_number(tick) == since) {
        turn_to(&self, STOA_FINALE_TEXT);
        return;
    }
    self.now->ticks++;
    bool hurry = stoa_key_pressed(tick, since);
    switch (self.now->page) {
    case STOA_FINALE_TEXT: type(&self, hurry); break;
    case STOA_FINALE_PICTURE:
        if (hurry) turn_to(&self, STOA_FINALE_CAST);
        break;
    default: act(&self, hurry);
    }
}

static bool in_finale(const stoa_tick *tick) {
    return stoa_read_singleton(tick, stoa_game)->state == STOA_STATE_FINALE;
}

stoa_system_desc stoa_finale_system(const stoa_finale_desc *desc) {
    return (stoa_system_desc){.name = "finale",
                              .run = run,
                              .when = in_finale,
                              .context = (void *)desc,
                              .reads = {STOA_TYPES(stoa_level_end)},
                              .writes = {STOA_TYPES(stoa_game, stoa_finale)},
                              .sends = {STOA_TYPES(stoa_sound)}};
}
