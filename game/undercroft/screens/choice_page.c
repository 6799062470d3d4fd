// Between floors: the score, and the three relics on offer.
#include "screens/pages.h"

#include <stoa/components/level_events.h>

#include <math.h>
#include <stdio.h>

#define FIRST_CARD 72.0f
#define CARD_HEIGHT 44.0f
#define CARD_GAP 4.0f

static void draw_score(const run_frame *on, stoa_ui ui) {
    const stoa_tally *own = stoa_read(on->world, on->player, stoa_tally);
    const stoa_totals *totals = stoa_read_singleton(on->world, stoa_totals);
    stoa_ui_row(&ui, 8);
    stoa_ui_label(stoa_ui_row(&ui, 10), body_style(6.5f, STOA_UI_DIM),
                  "Floor %u of %d is behind you", on->depth, FLOOR_COUNT);
    stoa_ui_label(stoa_ui_row(&ui, 18), heading_style(14, STOA_UI_INK), "%s",
                  stoa_session_chapter(on->view->game)->here.title);
    stoa_ui_label(stoa_ui_row(&ui, 12), body_style(6.5f, STOA_UI_DIM),
                  "Kills %u/%u    Secrets %u/%u    Time %s", own ? own->kills : 0, totals->kills,
                  own ? own->secrets : 0, totals->secrets,
                  clock_of(stoa_read_singleton(on->world, stoa_level_end)->tick).text);
    stoa_ui_label(stoa_ui_row(&ui, 26), heading_style(9.5f, STOA_UI_GOLD), "Take one relic");
}

static stoa_ui card_in(stoa_ui screen, uint32_t number) {
    stoa_ui column = column_in(screen);
    stoa_ui_row(&column, FIRST_CARD + (CARD_HEIGHT + CARD_GAP) * (float)number);
    return stoa_ui_row(&column, CARD_HEIGHT);
}

uint32_t relic_card_at(stoa_vec2 frame, stoa_vec2 pointer) {
    stoa_ui screen = stoa_ui_layout(frame, PAGE_WIDTH, PAGE_HEIGHT);
    for (uint32_t number = 0; number < OFFERED_RELICS; number++)
        if (stoa_ui_contains(card_in(screen, number), pointer)) return number + 1;
    return 0;
}

static void draw_card(const run_frame *on, stoa_ui card, const relic_offer *offer,
                      uint32_t number) {
    const relic *shown = relic_of(stoa_session_actors(on->view->game), offer->relics[number]);
    if (!shown) return;
    bool marked = number == offer->marked;
    float dealt = stoa_ease((on->seconds - 0.15f * (float)number) * 2.5f);
    card = stoa_ui_at(card, 24 * (1 - dealt), 0, card.width, card.height);
    card.opacity = offer->taken && !marked ? 0.2f : dealt;
    float rim = fmaxf(marked ? 0.9f : 0.4f, 1 / card.unit);
    stoa_ui_fill(card, marked ? STOA_UI_GOLD : STOA_RGBA(84, 72, 62, 255));
    stoa_ui_fill(stoa_ui_pad(card, rim, rim),
                 marked ? STOA_RGBA(58, 38, 22, 255) : STOA_RGBA(24, 20, 21, 255));

    stoa_ui icon = stoa_ui_column(&card, 50);
    stoa_vec2 middle = {icon.width / 2, icon.height / 2};
    for (int ring = 0; marked && ring < 3; ring++)
        stoa_ui_line(icon, middle, middle, 38 - 8 * (float)ring, stoa_fade(STOA_UI_GOLD, 0.1f));
    float bob = marked ? sinf(on->seconds * 3) : 0;
    draw_relic_icon(on, stoa_ui_at(icon, middle.x - 15, middle.y - 15 + bob, 30, 30),
                    offer->relics[number]);

    stoa_ui_column(&card, -6);
    card = stoa_ui_pad(card, 0, 2);
    stoa_ui title = stoa_ui_row(&card, 17);
    stoa_ui_label(stoa_ui_column(&title, -16),
                  (stoa_ui_style){.size = 8, .color = STOA_UI_DIM, .align = 1}, "%u", number + 1);
    stoa_ui_style style = {.size = 10, .color = marked ? STOA_UI_GOLD : STOA_UI_INK, .serif = true};
    stoa_ui_label(title, style, "%s", shown->title);
    style = (stoa_ui_style){
        .size = 6.2f, .color = marked ? STOA_UI_INK : STOA_UI_DIM, .line_spacing = 1.1f};
    stoa_ui_text(card, style, shown->text);
}

void draw_choice(const run_frame *on, stoa_ui screen) {
    float leaving = on->whole->ticks_leaving ? (float)on->whole->ticks_leaving + on->blend : 0;
    stoa_ui_fill(screen, SHADE);
    draw_descent_map(on, page_in(screen), stoa_ease(leaving / (LEAVING_TICKS * 0.75f)));
    draw_score(on, column_in(screen));
    const relic_offer *offer = stoa_read(on->world, on->player, relic_offer);
    if (!offer) return;
    for (uint32_t i = 0; i < offer->count && i < OFFERED_RELICS; i++)
        draw_card(on, card_in(screen, i), offer, i);
    char prompt[128];
    snprintf(prompt, sizeof prompt, "Click one, press 1, 2 or 3, or move to one and press %s",
             on->view->notes->use_key);
    if (!offer->taken)
        draw_prompt(on, screen, prompt);
    else if (leaving == 0)
        draw_prompt(on, screen, "Waiting for the others");
}
