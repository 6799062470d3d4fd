// From clicks, drags and typing on a value to requests to set it.
#include "state.h"

#include <math.h>

#define LEAST_DRAG 0.3f  // Ems that the pointer moves before a click becomes a drag.
#define STEPS_AN_EM 6.0  // At first. A drag gathers speed, so that it reaches far numbers too:
#define SPEEDING_EMS 8.0 // after this many, it has gone twice as far.

// As a YAML scalar in double quotes.
static void set_text(stoa_inspector *inspector, const stoa__control *value, const char *text) {
    char quoted[2 * STOA__TEXT_SIZE + 1] = "\"", *end = quoted + 1;
    for (; *text; *end++ = *text++)
        if (*text == '"' || *text == '\\') *end++ = '\\';
    *end = '"';
    stoa__request(inspector, STOA_INSPECTOR_SET, value, quoted);
}

void stoa__begin_typing(stoa_inspector *inspector, const stoa__control *into) {
    stoa__typing *typing = &inspector->typing;
    *typing = (stoa__typing){.into = *into, .is_selected = true};
    stoa__copy_text(typing->text, into->kind == STOA__CONTROL_SEARCH ? inspector->asked.search
                                                                     : into->cell.exact);
    typing->cursor = strlen(typing->text);
}

// Text that was left alone sets nothing: the game may have changed the value since.
void stoa__end_typing(stoa_inspector *inspector, bool keeps) {
    stoa__typing *typing = &inspector->typing;
    const stoa__control *into = &typing->into;
    if (keeps && into->kind == STOA__CONTROL_VALUE && !typing->is_selected) {
        if (into->cell.kind == STOA__CELL_TEXT)
            set_text(inspector, into, typing->text);
        else if (*typing->text)
            stoa__request(inspector, STOA_INSPECTOR_SET, into, typing->text);
    }
    typing->into.kind = STOA__CONTROL_NONE;
}

void stoa__press_value(stoa_inspector *inspector, const stoa__control *value) {
    const stoa__cell *cell = &value->cell;
    if (cell->kind == STOA__CELL_INTEGER || cell->kind == STOA__CELL_REAL)
        inspector->drag = (stoa__drag){
            .of = *value, .from = inspector->pointer, .is_fine = inspector->holds_shift};
    else if (cell->kind == STOA__CELL_BOOL)
        stoa__request(inspector, STOA_INSPECTOR_SET, value, cell->next);
    else if (cell->kind == STOA__CELL_ENUM)
        set_text(inspector, value, cell->next);
    else if (cell->entity.bits)
        stoa__select(inspector, &(stoa__selection){.entity = cell->entity});
    else if (cell->kind == STOA__CELL_GROUP)
        stoa__toggle_fold(&inspector->asked, cell->path);
    else
        stoa__begin_typing(inspector, value);
}

static double dragged_number(const stoa__drag *drag, double ems) {
    const stoa__cell *cell = &drag->of.cell;
    double steps = ems * STEPS_AN_EM * (1 + pow(ems / SPEEDING_EMS, 2)), step = cell->step;
    if (drag->is_fine && cell->kind == STOA__CELL_INTEGER) steps /= 10;
    if (drag->is_fine && cell->kind == STOA__CELL_REAL) step /= 10;
    double start = isfinite(cell->number) ? cell->number : 0;
    double number = round(start / step + steps) * step;
    if (cell->kind == STOA__CELL_INTEGER)
        return fmin(fmax(number, ceil(cell->low)), floor(cell->high));
    return fmin(fmax(number, cell->low), cell->high);
}

// Each change takes a tick, so in a paused game only the last is made.
void stoa__drag_number(stoa_inspector *inspector) {
    stoa__drag *drag = &inspector->drag;
    float ems = (inspector->pointer.x - drag->from.x) / inspector->em;
    if (!*drag->value && fabsf(ems) < LEAST_DRAG) return;
    char value[STOA__TEXT_SIZE];
    stoa__print_digits(value, dragged_number(drag, ems),
                       drag->of.cell.kind == STOA__CELL_INTEGER ? 17 : 15);
    if (!strcmp(value, drag->value)) return;
    memcpy(drag->value, value, sizeof value);
    if (!inspector->paused) stoa__request(inspector, STOA_INSPECTOR_SET, &drag->of, value);
}

void stoa__drop_number(stoa_inspector *inspector) {
    const stoa__drag *drag = &inspector->drag;
    if (!*drag->value)
        stoa__begin_typing(inspector, &drag->of);
    else if (inspector->paused)
        stoa__request(inspector, STOA_INSPECTOR_SET, &drag->of, drag->value);
}
