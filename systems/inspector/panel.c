// The panel, from the top: buttons, the search, its matches, the selection and a line of help.
#include "panel.h"
#include "view.h"

#include <stoa/inspect.h>

#include <math.h>
#include <stdio.h>

#define PANEL_WIDTH 27.0f
#define SMALLEST_EM 10.0f // Pixels.
#define LIST_SHARE 0.22f  // Of the panel's height.
#define GAP 0.3f
#define FAILURE_COLOR STOA_RGBA(255, 120, 100, 255)
#define BACKING STOA_RGBA(14, 13, 17, 235)

static void draw_button(stoa_inspector *inspector, stoa_ui box, stoa__control control,
                        const char *name, const char *text) {
    box = stoa_ui_pad(box, 0.1f, 0);
    stoa_ui_fill(box, stoa_fade(STOA_WHITE, 0.1f));
    stoa__add_control(inspector, box, &control, name, text);
    stoa__draw_word(box, STOA_UI_INK, 0.5f, text);
}

static void draw_buttons(stoa_inspector *inspector, stoa_ui box) {
    static const struct {
        const char *name;
        stoa_pixel color;
    } overlays[STOA__OVERLAY_COUNT] = {
        [STOA__OVERLAY_BODIES] = {"bodies", STOA__BODY_COLOR},
        [STOA__OVERLAY_PATHS] = {"paths", STOA__PATH_COLOR},
        [STOA__OVERLAY_SIGHT] = {"sight", STOA__SEES_COLOR},
    };
    stoa__control request = {.kind = STOA__CONTROL_REQUEST, .index = STOA_INSPECTOR_STEP_BACK};
    draw_button(inspector, stoa_ui_column(&box, 1.9f), request, "step back", "-1");
    request.index = STOA_INSPECTOR_PAUSE;
    draw_button(inspector, stoa_ui_column(&box, 3.9f), request, "pause",
                inspector->paused ? "run" : "pause");
    request.index = STOA_INSPECTOR_STEP;
    draw_button(inspector, stoa_ui_column(&box, 1.9f), request, "step", "+1");
    draw_button(inspector, stoa_ui_column(&box, -1.8f),
                (stoa__control){.kind = STOA__CONTROL_CLOSE}, "close", "×");
    box = stoa_ui_pad(box, GAP, 0);
    float width = box.width / STOA__OVERLAY_COUNT;
    for (stoa__overlay i = 0; i < STOA__OVERLAY_COUNT; i++) {
        stoa_ui toggle = stoa_ui_column(&box, width);
        bool is_on = inspector->asked.overlays[i];
        stoa__add_control(inspector, toggle,
                          &(stoa__control){.kind = STOA__CONTROL_OVERLAY, .index = i},
                          overlays[i].name, is_on ? "on" : "off");
        stoa__draw_check_box(stoa_ui_column(&toggle, 1.4f), is_on, overlays[i].color);
        stoa__draw_word(toggle, is_on ? STOA_UI_INK : STOA_UI_DIM, 0, overlays[i].name);
    }
}

static void draw_search(stoa_inspector *inspector, stoa_ui box) {
    draw_button(inspector, stoa_ui_column(&box, -4), (stoa__control){.kind = STOA__CONTROL_SELECT},
                "world", "world");
    char count[16];
    snprintf(count, sizeof count, "%u", inspector->shown.totals[STOA__PANE_MATCHES]);
    stoa_ui counter = stoa_ui_column(&box, -(0.62f * (float)strlen(count) + 1));
    stoa__draw_word(counter, STOA_UI_DIM, 0.5f, count);
    const char *words = inspector->asked.search;
    stoa_ui_fill(box, STOA__WELL_COLOR);
    stoa__add_control(inspector, box, &(stoa__control){.kind = STOA__CONTROL_SEARCH}, "search",
                      count);
    if (inspector->typing.into.kind == STOA__CONTROL_SEARCH)
        stoa__draw_typing(inspector, box);
    else
        stoa__draw_word(stoa_ui_pad(box, 0.3f, 0), *words ? STOA_UI_INK : STOA_UI_DIM, 0,
                        *words ? words : "/ to search");
}

// Its name, with its id at the right.
static void draw_label(stoa_ui box, const stoa__label *label, stoa_pixel color) {
    const stoa__selection *of = &label->of;
    stoa_entity_text id = stoa_entity_name(of->entity);
    box = stoa_ui_pad(box, 0.3f, 0);
    const char *detail = of->entity.bits ? id.text : *of->singleton ? "singleton" : "singletons";
    stoa_ui_column(&box, -stoa__draw_word(box, STOA_UI_DIM, 1, detail).width - 0.5f);
    stoa__draw_word(box, label->is_gone ? STOA_UI_RED : color, 0, label->text);
}

static void draw_matches(stoa_inspector *inspector, stoa_ui box) {
    box = stoa__begin_pane(inspector, box, STOA__PANE_MATCHES);
    const stoa__capture *shown = &inspector->shown;
    stoa__scroll scroll = inspector->asked.scrolls[STOA__PANE_MATCHES];
    uint32_t first = stoa__first_in_view(scroll, shown->totals[STOA__PANE_MATCHES]);
    for (uint32_t i = 0; i < shown->matches.count && i < scroll.rows; i++) {
        const stoa__label *match = &shown->matches.items[i];
        stoa_ui row = stoa_ui_row(&box, stoa__row_height(box));
        if (stoa__same_selection(&match->of, &inspector->asked.selected))
            stoa_ui_fill(row, stoa_fade(STOA_UI_GOLD, 0.28f));
        stoa__add_control(
            inspector, row,
            &(stoa__control){
                .kind = STOA__CONTROL_SELECT, .index = first + i + 1, .subject = match->of},
            match->of.entity.bits ? stoa_entity_name(match->of.entity).text : match->text,
            match->text);
        draw_label(row, match, STOA_UI_INK);
    }
}

static void draw_heading(stoa_inspector *inspector, stoa_ui box) {
    const stoa__label *selected = &inspector->shown.selected;
    stoa_ui back = stoa_ui_column(&box, 2);
    back.opacity = inspector->history_count ? 1 : 0.35f;
    draw_button(inspector, back, (stoa__control){.kind = STOA__CONTROL_BACK}, "back", "◂");
    stoa__add_control(inspector, box,
                      &(stoa__control){.kind = STOA__CONTROL_SELECT, .subject = selected->of},
                      "selection", selected->text);
    draw_label(box, selected, STOA_WHITE);
}

static const char *advice_on_value(const stoa__cell *cell) {
    switch (cell->kind) {
    case STOA__CELL_INTEGER:
    case STOA__CELL_REAL: return "Drag (Shift is finer), or click to type.";
    case STOA__CELL_BOOL: return "Click to change.";
    case STOA__CELL_ENUM: return "Click for the next; right-click to type.";
    case STOA__CELL_ENTITY:
        return cell->entity.bits ? "Click to follow; right-click to type an id."
                                 : "Click to type an id, or player.";
    case STOA__CELL_GROUP: return "Right-click to type it all as YAML.";
    default: return "Click to type.";
    }
}

static void write_advice(const stoa_inspector *inspector, stoa_printer out) {
    const stoa__control *typed = &inspector->typing.into, *dragged = &inspector->drag.of;
    const stoa__control *on = typed->kind     ? typed
                              : dragged->kind ? dragged
                                              : stoa__control_under_pointer(inspector);
    stoa__control_kind kind = on ? on->kind : STOA__CONTROL_NONE;
    if (kind == STOA__CONTROL_SEARCH) {
        stoa_print(out, "By name, actor, id or component.\nUp, down and Enter choose.");
    } else if (kind == STOA__CONTROL_REQUEST && on->index == STOA_INSPECTOR_WATCH) {
        stoa_print(out, "%s\nWatch what changes it, or stop watching.", on->cell.path);
    } else if (kind == STOA__CONTROL_REQUEST) {
        stoa_print(out, "Pause, or step a tick either way.");
    } else if (kind == STOA__CONTROL_VALUE) {
        const stoa__cell *cell = &on->cell;
        stoa_print(out, "%s", cell->path);
        if (cell->has_range) stoa_print(out, ", %.15g to %.15g", cell->low, cell->high);
        stoa_print(out, "%s %s\n%s", *cell->unit && !cell->has_range ? ", in" : "", cell->unit,
                   typed->kind ? "Enter sets it; Esc leaves it." : advice_on_value(cell));
    } else {
        stoa_print(out, "Click a thing, a floor or a ceiling.\nHold the right button to look.");
    }
}

static void draw_help(const stoa_inspector *inspector, stoa_ui box) {
    char advice[2 * STOA__TEXT_SIZE] = "";
    write_advice(inspector, (stoa_printer){.text = advice, .size = sizeof advice});
    stoa_ui_style style = {.size = 1,
                           .color = *inspector->failure ? FAILURE_COLOR : STOA_UI_DIM,
                           .no_shadow = true,
                           .least_pixels = 0.8f * box.unit};
    stoa_ui_text(box, style, *inspector->failure ? inspector->failure : advice);
}

// Names what the pointer is on, in the view.
static void draw_tooltip(const stoa_inspector *inspector, stoa_ui screen) {
    const stoa__label *hovered = &inspector->shown.hovered;
    if (!inspector->asked.hovered.bits ||
        !stoa_same_entity(hovered->of.entity, inspector->asked.hovered))
        return;
    stoa_vec2 size = stoa_ui_text_size(screen, (stoa_ui_style){.size = 1}, hovered->text);
    float width = size.x + 0.8f, height = stoa__row_height(screen);
    stoa_ui tip = stoa_ui_at(
        screen, fminf(inspector->pointer.x / screen.unit + 1, screen.width - width),
        fminf(inspector->pointer.y / screen.unit + 1, screen.height - height), width, height);
    stoa_ui_fill(tip, BACKING);
    stoa__draw_word(tip, STOA_UI_INK, 0.5f, hovered->text);
}

static void draw_rule(stoa_ui *box, float side) {
    stoa_ui strip = stoa_ui_row(box, side * 2 * GAP);
    stoa_ui_fill(stoa_ui_align(strip, (stoa_vec2){0, 0.5f}, strip.width, 0.06f),
                 stoa_fade(STOA_UI_GOLD, 0.4f));
}

void stoa__draw_panel(stoa_inspector *inspector, const stoa_inspector_frame *frame) {
    stoa_ui screen = stoa_ui_snap(stoa_ui_begin(frame->list, 80, 58), SMALLEST_EM);
    screen.pointer = (stoa_pointer){.at = inspector->pointer,
                                    .present = inspector->has_pointer && !inspector->drag.of.kind};
    stoa_ui panel = stoa_ui_at(screen, 0, 0, fminf(PANEL_WIDTH, screen.width), screen.height);
    inspector->em = screen.unit;
    inspector->panel_width = stoa_ui_pixels(panel).width;
    inspector->control_count = 0;
    stoa_ui_fill(panel, BACKING);
    stoa_ui_fill(stoa_ui_column(&panel, -1 / screen.unit), stoa_fade(STOA_UI_GOLD, 0.4f));

    stoa_ui box = stoa_ui_pad(panel, 0.4f, 0.4f);
    float row = stoa__row_height(box);
    draw_buttons(inspector, stoa_ui_row(&box, row + 0.2f));
    stoa_ui_row(&box, GAP);
    draw_search(inspector, stoa_ui_row(&box, row + 0.2f));
    stoa_ui_row(&box, GAP);
    draw_matches(inspector, stoa_ui_row(&box, floorf(screen.height * LIST_SHARE / row) * row));
    draw_rule(&box, 1);
    draw_heading(inspector, stoa_ui_row(&box, row + 0.2f));
    stoa_ui_row(&box, GAP);
    stoa_ui help = stoa_ui_row(&box, -2.5f);
    draw_rule(&box, -1);
    stoa__draw_fields(inspector, box);
    draw_help(inspector, help);
    draw_tooltip(inspector, screen);
}
