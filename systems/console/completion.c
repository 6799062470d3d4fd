#include "state.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

struct stoa_completions {
    const char *typed;
    uint32_t count;
    char common[STOA_CONSOLE_LINE_SIZE]; // What all the offers start with.
    char list[2 * STOA_CONSOLE_LINE_SIZE];
};

void stoa_complete(stoa_completions *offers, const char *word) {
    if (strncasecmp(word, offers->typed, strlen(offers->typed)) != 0) return;
    if (!offers->count++) snprintf(offers->common, sizeof offers->common, "%s", word);
    size_t same = 0;
    while (offers->common[same] &&
           tolower((unsigned char)offers->common[same]) == tolower((unsigned char)word[same]))
        same++;
    while (same && (offers->common[same] & 0xc0) == 0x80) same--; // Not inside a character.
    offers->common[same] = '\0';

    size_t used = strlen(offers->list), room = sizeof offers->list - used;
    if (strlen(word) + sizeof "  ..." < room)
        snprintf(offers->list + used, room, "%s  ", word);
    else if (used && offers->list[used - 1] == ' ')
        snprintf(offers->list + used, room, "...");
}

void stoa__console_complete(stoa_console *console, stoa__line *typed) {
    stoa_words words;
    stoa_words_split(&words, typed->text);
    size_t length = strlen(typed->text);
    if (words.count == STOA_CONSOLE_MAX_WORDS) return;
    if (!length || typed->text[length - 1] == ' ') words.count++;

    stoa_completions offers = {.typed = words.word[words.count - 1]};
    const stoa_console_command *command = stoa__console_find(console, words.word[0]);
    if (words.count == 1)
        stoa__console_offer_commands(console, &offers);
    else if (command && command->complete)
        command->complete(stoa__console_context(console, command), &words, &offers);
    if (!offers.count) return;

    size_t common = strlen(offers.common);
    if (offers.count > 1 && common <= strlen(offers.typed)) {
        stoa__console_log(console, STOA__TONE_REPLY, offers.list);
        return;
    }
    // A word that ends in a dot or a slash goes on.
    bool whole = offers.count == 1 && common && !strchr("./", offers.common[common - 1]);
    const char *quote = strchr(offers.common, ' ') ? "\"" : "";
    char completed[3 * STOA_CONSOLE_LINE_SIZE];
    snprintf(completed, sizeof completed, "%.*s%s%s%s%s",
             (int)(length - strlen(words.rest[words.count - 1])), typed->text, quote, offers.common,
             whole ? quote : "", whole ? " " : "");
    stoa__line_fill(typed, completed);
}
