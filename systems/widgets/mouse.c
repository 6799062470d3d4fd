// Hovering and clicking.
#include <stoa/display.h>
#include <stoa/widgets.h>

#include <string.h>

// A place as one word, so that it changes at once. The bits are inverted, which makes 0 none.
static uint64_t pack(stoa_vec2 at) {
    uint64_t bits;
    memcpy(&bits, &at, sizeof bits);
    return ~bits;
}

void stoa_mouse_respond(stoa_mouse *mouse, const stoa_display_event *event) {
    bool clicks = event->kind == STOA_DISPLAY_KEY_DOWN && event->key == STOA_KEY_MOUSE_LEFT;
    if (clicks)
        __atomic_store_n(&mouse->internal.clicked_at, pack(event->pointer), __ATOMIC_RELAXED);
    if (clicks || event->kind == STOA_DISPLAY_POINTER)
        __atomic_store_n(&mouse->internal.moved_to, pack(event->pointer), __ATOMIC_RELAXED);
    else if (event->kind == STOA_DISPLAY_LOOK || event->kind == STOA_DISPLAY_FOCUS_LOST)
        __atomic_store_n(&mouse->internal.moved_to, 0, __ATOMIC_RELAXED);
}

stoa_pointer stoa_mouse_take(stoa_mouse *mouse) {
    uint64_t click = __atomic_exchange_n(&mouse->internal.clicked_at, 0, __ATOMIC_RELAXED);
    uint64_t place = click ? click : __atomic_load_n(&mouse->internal.moved_to, __ATOMIC_RELAXED);
    stoa_pointer pointer = {.present = place, .clicked = click};
    if (place) memcpy(&pointer.at, &(uint64_t){~place}, sizeof pointer.at);
    return pointer;
}

bool stoa_ui_contains(stoa_ui ui, stoa_vec2 pixel) {
    stoa_rect area = stoa_ui_pixels(ui);
    return pixel.x >= area.x && pixel.x < area.x + area.width && pixel.y >= area.y &&
           pixel.y < area.y + area.height;
}

bool stoa_ui_hovered(stoa_ui ui) {
    return ui.pointer.present && stoa_ui_contains(ui, ui.pointer.at);
}

bool stoa_ui_clicked(stoa_ui ui) {
    return ui.pointer.clicked && stoa_ui_hovered(ui);
}

bool stoa_ui_button(stoa_ui ui, stoa_ui_style style, const char *text) {
    bool hovered = stoa_ui_hovered(ui);
    stoa_ui_fill(ui, hovered ? stoa_fade(STOA_UI_GOLD, 0.3f) : stoa_fade(STOA_WHITE, 0.1f));
    style.align = 0.5f;
    stoa_ui_label(ui, style, "%s", text);
    return stoa_ui_clicked(ui);
}
