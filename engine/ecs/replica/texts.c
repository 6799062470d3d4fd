// The strings and names of assets that are in use, each with a serial number.
#include "replicator.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum {
    // Captures for which an unused text is kept: at least this many, and fewer than twice as many.
    TEXT_LIFE = 512
};

typedef struct text_row {
    uint64_t key;
    char text[STOA_MAX_REPLICATED_TEXT];
} text_row;

static size_t count_of(const stoa__texts *texts) {
    return texts->rows.size / sizeof(text_row);
}

// The slot that has the text, or else the free one where it belongs.
static uint16_t *find_slot(const stoa__texts *texts, const char *text, size_t length) {
    const text_row *rows = (const text_row *)texts->rows.bytes;
    for (uint64_t at = XXH3_64bits(text, length);; at++) {
        uint16_t *slot = &texts->index[at % STOA__TEXT_SLOTS];
        if (!*slot) return slot;
        const char *known = rows[*slot - 1].text;
        if (!memcmp(known, text, length) && !known[length]) return slot;
    }
}

static bool add(stoa__texts *texts, uint16_t *slot, const char *text, size_t length,
                stoa_error *err) {
    size_t count = count_of(texts);
    if (count == STOA_MAX_REPLICATED_TEXTS)
        return stoa_fail(err, STOA_ERR_LIMIT, "more than %d different texts are being replicated",
                         STOA_MAX_REPLICATED_TEXTS);
    text_row row = {.key = stoa__key(++texts->serial, 0)};
    memcpy(row.text, text, length);
    texts->last_used.size = count * sizeof(uint64_t);
    if (!stoa__buffer_extend(&texts->last_used, sizeof(uint64_t)) ||
        !stoa__buffer_append(&texts->rows, &row, sizeof row))
        return stoa_fail_memory(err);
    *slot = (uint16_t)(count + 1);
    return texts->changed = true;
}

uint64_t stoa__texts_use(stoa__texts *texts, const char *text, size_t length, uint64_t capture,
                         stoa_error *err) {
    if (!length) return 0;
    if (length >= STOA_MAX_REPLICATED_TEXT)
        return stoa_fail(err, STOA_ERR_LIMIT, "\"%.80s\" is too long to replicate", text);
    if (!texts->index && !(texts->index = calloc(STOA__TEXT_SLOTS, sizeof *texts->index)))
        return stoa_fail_memory(err);
    uint16_t *slot = find_slot(texts, text, length);
    if (!*slot && !add(texts, slot, text, length, err)) return 0;
    ((uint64_t *)texts->last_used.bytes)[*slot - 1] = capture;
    return stoa__key_place(((const text_row *)texts->rows.bytes)[*slot - 1].key);
}

void stoa__texts_forget_old(stoa__texts *texts, uint64_t capture) {
    if (capture % TEXT_LIFE || !texts->index) return;
    text_row *rows = (text_row *)texts->rows.bytes;
    uint64_t *last_used = (uint64_t *)texts->last_used.bytes;
    memset(texts->index, 0, STOA__TEXT_SLOTS * sizeof *texts->index);
    size_t kept = 0;
    for (size_t i = 0; i < count_of(texts); i++) {
        if (last_used[i] + TEXT_LIFE < capture) continue;
        rows[kept] = rows[i];
        last_used[kept] = last_used[i];
        *find_slot(texts, rows[kept].text, strlen(rows[kept].text)) = (uint16_t)(kept + 1);
        kept++;
    }
    texts->changed |= kept < count_of(texts);
    texts->rows.size = kept * sizeof *rows;
}

void stoa__texts_release(stoa__texts *texts) {
    free(texts->rows.bytes);
    free(texts->last_used.bytes);
    free(texts->index);
}

void stoa__text_in(const stoa__sheet *sheet, uint64_t serial, char text[STOA_MAX_REPLICATED_TEXT]) {
    uint64_t key = stoa__key(serial, 0);
    const text_row *row =
        sheet && serial ? bsearch(&key, sheet->words, sheet->count, sizeof *row, stoa__compare_rows)
                        : NULL;
    size_t length = row ? strnlen(row->text, STOA_MAX_REPLICATED_TEXT - 1) : 0;
    if (row) memcpy(text, row->text, length);
    text[length] = '\0';
}
