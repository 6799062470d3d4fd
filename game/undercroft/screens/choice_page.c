// Between floors: the score, and the three relics on offer.
#include "undercroft/screens/sheet.h"

#include <stoa/components/level_events.h>

#include <math.h>
#include <stdio.h>

#define FIRST_CARD 72.0f
#define CARD_HEIGHT 44.0f
#define CARD_GAP 4.0f

static void draw_score(const sheet *on) {
    const stoa_tally *own = stoa_read(on->world, on->player, stoa_tally);
    const stoa_totals *totals = stoa_read_singleton(on->world, stoa_totals);
    sheet_text(on, PAGE_MIDDLE, 13, (lettering){6.5f, DIM_INK, .anchor = 0.5f},
               "Floor %u of %d is behind you", on->depth, FLOOR_COUNT);
    sheet_text(on, PAGE_MIDDLE, 27, (lettering){14, INK, 0.5f, true, PAGE_WIDTH}, "%s",
               on->view->game->chapter->here.title);
    sheet_text(on, PAGE_MIDDLE, 42, (lettering){6.5f, DIM_INK, 0.5f, .room = PAGE_WIDTH},
               "Kills %u/%u    Secrets %u/%u    Time %s", own ? own->kills : 0, totals->kills,
               own ? own->secrets : 0, totals->secrets,
               clock_of(stoa_read_singleton(on->world, stoa_level_end)->tick).text);
    sheet_text(on, PAGE_MIDDLE, 61, (lettering){9.5f, GOLD, 0.5f, .serif = true}, "Take one relic");
}

static stoa_rect card_area(uint32_t number) {
    return (stoa_rect){PAGE_LEFT, FIRST_CARD + (CARD_HEIGHT + CARD_GAP) * (float)number, PAGE_WIDTH,
                       CARD_HEIGHT};
}

uint32_t relic_card_at(stoa_vec2 frame, stoa_vec2 pointer) {
    sheet on = {0};
    sheet_fit(&on, frame);
    stoa_vec2 at = {(pointer.x - on.corner.x) / on.unit, (pointer.y - on.corner.y) / on.unit};
    for (uint32_t number = 0; number < OFFERED_RELICS; number++) {
        stoa_rect card = card_area(number);
        if (at.x >= card.x && at.x < card.x + card.width && at.y >= card.y &&
            at.y < card.y + card.height)
            return number + 1;
    }
    return 0;
}

static void draw_card(sheet on, const relic_offer *offer, uint32_t number) {
    const relic *shown = relic_of(&on.view->game->actors, offer->relics[number]);
    if (!shown) return;
    bool marked = number == offer->marked;
    float dealt = ease((on.seconds - 0.15f * (float)number) * 2.5f);
    on.opacity = offer->taken && !marked ? 0.2f : dealt;
    stoa_rect card = card_area(number);
    card.x += 24 * (1 - dealt);
    float rim = marked ? 0.9f : 0.4f;
    sheet_fill(&on, card, marked ? GOLD : STOA_RGBA(84, 72, 62, 255));
    sheet_fill(&on,
               (stoa_rect){card.x + rim, card.y + rim, card.width - 2 * rim, card.height - 2 * rim},
               marked ? STOA_RGBA(58, 38, 22, 255) : STOA_RGBA(24, 20, 21, 255));
    stoa_vec2 middle = {card.x + 25, card.y + CARD_HEIGHT / 2};
    for (int ring = 0; marked && ring < 3; ring++)
        sheet_line(&on, middle, middle, 38 - 8 * (float)ring, faded(GOLD, 0.1f));
    middle.y += marked ? sinf(on.seconds * 3) : 0;
    sheet_icon(&on, offer->relics[number], middle, 30);
    sheet_text(&on, card.x + 50, card.y + 11, (lettering){10, marked ? GOLD : INK, 0, true, 160},
               "%s", shown->title);
    sheet_paragraph(&on, card.x + 50, card.y + 23,
                    (lettering){6.2f, marked ? INK : DIM_INK, .room = 174}, shown->text);
    sheet_text(&on, card.x + PAGE_WIDTH - 6, card.y + 10, (lettering){8, DIM_INK, .anchor = 1},
               "%u", number + 1);
}

void draw_choice(const sheet *on) {
    float leaving = on->whole->ticks_leaving ? (float)on->whole->ticks_leaving + on->blend : 0;
    sheet_cover(on, SHADE);
    draw_descent_map(on, ease(leaving / (LEAVING_TICKS * 0.75f)));
    draw_score(on);
    const relic_offer *offer = stoa_read(on->world, on->player, relic_offer);
    if (!offer) return;
    for (uint32_t i = 0; i < offer->count && i < OFFERED_RELICS; i++) draw_card(*on, offer, i);
    char prompt[128];
    snprintf(prompt, sizeof prompt, "Click one, press 1, 2 or 3, or move to one and press %s",
             on->view->notes->use_key);
    if (!offer->taken)
        sheet_prompt(on, prompt);
    else if (leaving == 0)
        sheet_prompt(on, "Waiting for the others");
}
