#include <stoa/keys.h>

#include <stoa/text.h>

#include <stdio.h>

// clang-format off
static const char *const names[STOA_KEY_COUNT] = {
    [STOA_KEY_A] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p",
        "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    [STOA_KEY_1] = "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [STOA_KEY_ENTER] = "enter", "escape", "backspace", "tab", "space",
    [STOA_KEY_MINUS] = "minus", "equals", "left_bracket", "right_bracket", "backslash",
    [STOA_KEY_SEMICOLON] = "semicolon", "apostrophe", "grave", "comma", "period", "slash",
        "caps_lock",
    [STOA_KEY_F1] = "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    [STOA_KEY_PRINT_SCREEN] = "print_screen", "scroll_lock", "pause",
    [STOA_KEY_INSERT] = "insert", "home", "page_up", "delete", "end", "page_down",
    [STOA_KEY_RIGHT] = "right", "left", "down", "up", "num_lock", "keypad_divide",
        "keypad_multiply", "keypad_minus", "keypad_plus", "keypad_enter", "keypad_1", "keypad_2",
        "keypad_3", "keypad_4", "keypad_5", "keypad_6", "keypad_7", "keypad_8", "keypad_9",
        "keypad_0", "keypad_period",
    [STOA_KEY_LEFT_CTRL] = "left_ctrl", "left_shift", "left_alt",
    [STOA_KEY_RIGHT_CTRL] = "right_ctrl", "right_shift", "right_alt",
    [STOA_KEY_MOUSE_LEFT] = "mouse_left", "mouse_middle", "mouse_right", "mouse_back",
        "mouse_forward", "wheel_up", "wheel_down",
    [STOA_KEY_PAD_A] = "pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "pad_guide", "pad_start",
        "left_stick_click", "right_stick_click", "left_shoulder", "right_shoulder", "pad_up",
        "pad_down", "pad_left", "pad_right",
    [STOA_KEY_FIRST_ANALOG] = "left_stick_left", "left_stick_right", "left_stick_up",
        "left_stick_down", "right_stick_left", "right_stick_right", "right_stick_up",
        "right_stick_down", "left_trigger", "right_trigger",
};
// clang-format on

stoa_key_text stoa_key_name(stoa_key key) {
    stoa_key_text name;
    if (key < STOA_KEY_COUNT && names[key])
        snprintf(name.text, sizeof name.text, "%s", names[key]);
    else
        snprintf(name.text, sizeof name.text, "key_%d", (int)key);
    return name;
}

stoa_key stoa_key_named(const char *name) {
    for (int key = 0; key < STOA_KEY_COUNT; key++)
        if (stoa_same_name(stoa_key_name((stoa_key)key).text, name)) return (stoa_key)key;
    return STOA_KEY_NONE;
}
