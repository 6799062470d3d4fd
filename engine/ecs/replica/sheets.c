// The lives of captures and their sheets.
#include "replicator.h"

#include <stdlib.h>
#include <string.h>

static size_t words_in(const stoa__sheet *sheet) {
    return sheet ? (size_t)sheet->count * sheet->width : 0;
}

static bool holds(const stoa__sheet *sheet, const void *words, size_t count) {
    return words_in(sheet) == count &&
           (!count || !memcmp(sheet->words, words, count * sizeof(uint64_t)));
}

stoa__sheet *stoa__sheet_retain(stoa__sheet *sheet) {
    if (sheet) atomic_fetch_add(&sheet->users, 1);
    return sheet;
}

int stoa__compare_rows(const void *first, const void *second) {
    uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

bool stoa__sheet_make(const stoa__buffer *rows, uint32_t width, stoa__sheet *like,
                      stoa__sheet **sheet) {
    size_t words = rows->size / sizeof(uint64_t);
    if (!words || holds(like, rows->bytes, words)) {
        *sheet = words ? stoa__sheet_retain(like) : NULL;
        return true;
    }
    stoa__sheet *made = *sheet = malloc(sizeof *made + rows->size);
    if (!made) return false;
    atomic_init(&made->users, 1);
    made->count = (uint32_t)(words / width);
    made->width = width;
    memcpy(made->words, rows->bytes, rows->size);
    return true;
}

stoa_capture *stoa__capture_create(const stoa_replicator *replicator) {
    uint32_t count = 1 + 2 * replicator->layout_count;
    stoa_capture *capture = calloc(1, sizeof *capture + count * sizeof(stoa__sheet *));
    if (!capture) return NULL;
    atomic_init(&capture->users, 1);
    capture->sheet_count = count;
    return capture;
}

size_t stoa__capture_numbers(const stoa_capture *capture) {
    size_t count = 0;
    for (uint32_t i = 0; i < capture->sheet_count; i++) count += words_in(capture->sheets[i]);
    return count;
}

stoa_capture *stoa_capture_retain(stoa_capture *capture) {
    if (capture) atomic_fetch_add(&capture->users, 1);
    return capture;
}

void stoa_capture_release(stoa_capture *capture) {
    if (!capture || atomic_fetch_sub(&capture->users, 1) > 1) return;
    for (uint32_t i = 0; i < capture->sheet_count; i++) {
        stoa__sheet *sheet = capture->sheets[i];
        if (sheet && atomic_fetch_sub(&sheet->users, 1) == 1) free(sheet);
    }
    free(capture);
}
