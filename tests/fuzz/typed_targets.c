// What a player types: the settings file, and the console's lines.
#include "targets.h"

#include "require.h"
#include "settings/settings.h"

#include <stoa/private/console.h>
#include <stoa/utf8.h>

#include <string.h>

// Whatever is read can be written, and reads back the same.
bool run_settings(const uint8_t *data, size_t size) {
    settings read = settings_defaults(NULL), again = read;
    if (!settings_parse(&read, "input", data, size, NULL)) return false;
    char *text = settings_print(&read);
    TEST_REQUIRE(text && settings_parse(&again, "output", text, strlen(text), NULL));
    TEST_REQUIRE(settings_equal(&read, &again));
    free(text);
    return true;
}

static bool say(void *context, const stoa_words *words, stoa_error *err) {
    (void)err;
    for (uint32_t i = 0; i < STOA_CONSOLE_MAX_WORDS; i++)
        stoa_console_print(*(stoa_console **)context, "%s\n%s", words->word[i], words->rest[i]);
    return true;
}

static void offer(void *context, const stoa_words *words, stoa_completions *offers) {
    (void)context;
    stoa_complete(offers, "Zo\xc3\xab and");
    stoa_complete(offers, "Zo\xc3\xa9");
    stoa_complete(offers, words->word[1]);
}

static stoa_display_event event_for(const char **next) {
    static const stoa_key controls[' '] = {
        [1] = STOA_KEY_HOME, STOA_KEY_LEFT,  STOA_KEY_RIGHT,   STOA_KEY_DELETE,
        STOA_KEY_END,        STOA_KEY_UP,    STOA_KEY_DOWN,    STOA_KEY_BACKSPACE,
        STOA_KEY_TAB,        STOA_KEY_ENTER, STOA_KEY_PAGE_UP, STOA_KEY_PAGE_DOWN,
    };
    uint32_t character = stoa_utf8_next(next);
    if (character < ' ' && controls[character])
        return (stoa_display_event){.kind = STOA_DISPLAY_KEY_DOWN, .key = controls[character]};
    return (stoa_display_event){.kind = STOA_DISPLAY_TEXT, .character = character};
}

static void check_printable(stoa_console *console) {
    char line[STOA_CONSOLE_LINE_SIZE];
    for (uint32_t age = 0; stoa_console_read(console, age, line); age++) {
        for (const char *at = line, *before = at; *at; before = at) {
            uint32_t character = stoa_utf8_next(&at);
            char again[4];
            TEST_REQUIRE(character >= ' ' &&
                         stoa_utf8_put(character, again) == (size_t)(at - before));
        }
    }
}

// The bytes are keys. This `exec` hides the console's own, which would read any file that they
// name.
bool run_console(const uint8_t *data, size_t size) {
    static const stoa_console_command commands[] = {
        {"say", "", "", 0, STOA_CONSOLE_MAX_WORDS, say, offer},
        {"exec", "", "", 1, 1, say, NULL},
        {0}};
    stoa_console *console;
    console =
        stoa_console_create(&(stoa_console_desc){.commands = commands, .context = &console}, NULL);
    char *keys = strndup((const char *)data, size);
    TEST_REQUIRE(console && keys);
    stoa_console_respond(console, &(stoa_display_event){.kind = STOA_DISPLAY_KEY_DOWN}, true);
    for (const char *next = keys; *next;) {
        stoa_display_event event = event_for(&next);
        TEST_REQUIRE(stoa_console_respond(console, &event, false));
        stoa_console_run_line(console);
    }
    check_printable(console);
    free(keys);
    stoa_console_destroy(console);
    return true;
}
