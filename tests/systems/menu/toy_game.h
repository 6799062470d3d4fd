// A game that only notes what the menu asks of it, and a user to work that menu.
#pragma once

#include <criterion/criterion.h>
#include <stoa/game_menu.h>

#define MENU_TEST(suite, name) Test(suite, name, .init = toy_open, .fini = toy_close)

// The campaigns are "Saga", of two episodes, "Walk", with no skills, and the featured "Crypt". Slot
// 0 is automatic. The options are "Volume" and "Echo" under "Sound", and "Jump" under "Keys".
typedef struct toy_game {
    stoa_menu_status status;
    uint32_t campaign_count;
    stoa_menu_slot slots[3];
    int volume; // 0 to 10.
    bool echo;
    stoa_key jump;
    char asked[256]; // The last request, such as "load 1".
} toy_game;

extern toy_game toy;
extern stoa_game_menu toy_table;
extern stoa_menu *menu; // Open at its main page.

void toy_open(void);
void toy_close(void);

void tap(stoa_key key);
void type_text(const char *text);

// The top page as a terminal of 64 columns shows it.
const char *page_text(void);
bool page_says(const char *words);
bool is_selected(const char *label);

// With the down arrow, and then with Enter too.
void move_to(const char *label);
void pick(const char *label);
