// The difference between two captures, as bits. Each sheet is a list of edits that ends in 0:
//
//     1 + the rows of the base to keep as they are
//     CHANGE, and the difference of each cell of the next row
//     or REMOVE, for the next row
//     or INSERT, a place counted from the row before, a generation, and the difference of each cell
//        from the row before
//
// So a sheet that has not changed takes one bit.
#include "bits.h"
#include "replicator.h"

#include <stdlib.h>

typedef enum edit {
    CHANGE,
    INSERT,
    REMOVE,
} edit;

static void put_edit(bit_writer *writer, uint32_t *kept, edit what) {
    put_number(writer, 1 + *kept);
    put_number(writer, what);
    *kept = 0;
}

// `from` may be NULL, for zeros.
static void put_cells(bit_writer *writer, const uint64_t *from, const uint64_t *to,
                      uint32_t width) {
    for (uint32_t i = 1; i < width; i++) put_difference(writer, from ? from[i] : 0, to[i]);
}

static void put_insertion(bit_writer *writer, const stoa__sheet *sheet, uint32_t index) {
    const uint64_t *row = stoa__row(sheet, index), *before = index ? row - sheet->width : NULL;
    put_number(writer, stoa__key_place(row[0]) - (before ? stoa__key_place(before[0]) : 0));
    put_number(writer, stoa__key_generation(row[0]));
    put_cells(writer, before, row, sheet->width);
}

static void put_edits(bit_writer *writer, const stoa__sheet *base, const stoa__sheet *sheet) {
    uint32_t old_count = stoa__rows_in(base), new_count = stoa__rows_in(sheet), kept = 0;
    for (uint32_t old = 0, now = 0; old < old_count || now < new_count;) {
        const uint64_t *was = old < old_count ? stoa__row(base, old) : NULL;
        const uint64_t *is = now < new_count ? stoa__row(sheet, now) : NULL;
        if (!is || (was && was[0] < is[0])) {
            put_edit(writer, &kept, REMOVE);
            old++;
        } else if (!was || is[0] < was[0]) {
            put_edit(writer, &kept, INSERT);
            put_insertion(writer, sheet, now++);
        } else {
            if (memcmp(was, is, sheet->width * sizeof *is) != 0) {
                put_edit(writer, &kept, CHANGE);
                put_cells(writer, was, is, sheet->width);
            } else {
                kept++;
            }
            old++;
            now++;
        }
    }
}

const void *stoa_replicator_encode(stoa_replicator *replicator, const stoa_capture *base,
                                   const stoa_capture *capture, size_t *size) {
    replicator->scratch.size = 0;
    bit_writer writer = {.out = &replicator->scratch};
    for (uint32_t i = 0; i < capture->sheet_count; i++) {
        const stoa__sheet *before = base ? base->sheets[i] : NULL;
        if (before != capture->sheets[i]) put_edits(&writer, before, capture->sheets[i]);
        put_number(&writer, 0);
    }
    finish_bits(&writer);
    *size = replicator->scratch.size;
    return writer.failed ? NULL : replicator->scratch.bytes;
}

typedef struct decoder {
    bit_reader bits;
    size_t words_left; // Within the limit of a capture.
    stoa_error *err;

    // Of the sheet at hand.
    stoa__buffer rows;
    const stoa__sheet *base;
    uint32_t width, next_in_base;
} decoder;

static bool malformed(decoder *in) {
    return stoa_fail(in->err, STOA_ERR_BAD_DATA, "the state is malformed at byte %zu",
                     in->bits.position / 8);
}

static bool spend(decoder *in, size_t words) {
    if (words > in->words_left)
        return stoa_fail(in->err, STOA_ERR_LIMIT, "the state has more than %u numbers",
                         STOA_MAX_CAPTURE_NUMBERS);
    in->words_left -= words;
    return true;
}

// Adds rows whose first has this key. NULL fills err.
static uint64_t *add_rows(decoder *in, size_t count, uint64_t key) {
    const uint64_t *words = (const uint64_t *)in->rows.bytes;
    if (in->rows.size && key <= words[in->rows.size / sizeof *words - in->width]) {
        malformed(in);
        return NULL;
    }
    if (!spend(in, count * in->width)) return NULL;
    uint64_t *rows = stoa__buffer_extend(&in->rows, count * in->width * sizeof *rows);
    if (!rows) stoa_fail_memory(in->err);
    return rows;
}

static bool keep_rows(decoder *in, uint64_t count) {
    if (count > stoa__rows_in(in->base) - in->next_in_base) return malformed(in);
    if (!count) return true;
    const uint64_t *kept = stoa__row(in->base, in->next_in_base);
    uint64_t *rows = add_rows(in, count, kept[0]);
    if (!rows) return false;
    memcpy(rows, kept, count * in->width * sizeof *rows);
    in->next_in_base += (uint32_t)count;
    return true;
}

static void get_cells(decoder *in, const uint64_t *from, uint64_t *row) {
    for (uint32_t i = 1; i < in->width; i++) row[i] = get_difference(&in->bits, from ? from[i] : 0);
}

static uint64_t *last_row(const decoder *in) {
    return in->rows.size ? (uint64_t *)(in->rows.bytes + in->rows.size) - in->width : NULL;
}

static bool insert_row(decoder *in) {
    const uint64_t *before = last_row(in);
    uint64_t place = get_number(&in->bits) + (before ? stoa__key_place(before[0]) : 0);
    uint64_t key = stoa__key(place, stoa__key_generation(get_number(&in->bits)));
    bool is_first = !before;
    uint64_t *row = add_rows(in, 1, key);
    if (!row) return false;
    row[0] = key;
    get_cells(in, is_first ? NULL : row - in->width, row);
    return true;
}

static bool get_edit(decoder *in) {
    switch (get_number(&in->bits)) {
    case INSERT: return insert_row(in);
    case REMOVE: return in->next_in_base++ < stoa__rows_in(in->base) || malformed(in);
    case CHANGE:
        if (!keep_rows(in, 1)) return false;
        get_cells(in, last_row(in), last_row(in));
        return true;
    default: return malformed(in);
    }
}

static bool get_sheet(decoder *in, stoa__sheet *base, uint32_t width, stoa__sheet **sheet) {
    uint64_t mark = get_number(&in->bits);
    if (!mark) {
        *sheet = stoa__sheet_retain(base);
        return spend(in, (size_t)stoa__rows_in(base) * width);
    }
    in->rows.size = in->next_in_base = 0;
    in->base = base;
    in->width = width;
    for (; mark; mark = get_number(&in->bits))
        if (!keep_rows(in, mark - 1) || !get_edit(in)) return false;
    return keep_rows(in, stoa__rows_in(base) - in->next_in_base) &&
           (stoa__sheet_make(&in->rows, width, NULL, sheet) || stoa_fail_memory(in->err));
}

stoa_capture *stoa_replicator_decode(const stoa_replicator *replicator, const stoa_capture *base,
                                     const void *bytes, size_t size, stoa_error *err) {
    decoder in = {
        .bits = {.bytes = bytes, .size = size}, .words_left = STOA_MAX_CAPTURE_NUMBERS, .err = err};
    stoa_capture *capture = stoa__capture_create(replicator);
    bool sound = capture || stoa_fail_memory(err);
    for (uint32_t i = 0; capture && sound && i < capture->sheet_count; i++) {
        uint32_t width = i == STOA__TEXT_SHEET
                             ? STOA__TEXT_WIDTH
                             : replicator->layouts[(i - 1) % replicator->layout_count].width;
        sound = get_sheet(&in, base ? base->sheets[i] : NULL, width, &capture->sheets[i]);
    }
    free(in.rows.bytes);
    if (sound && (in.bits.failed || (in.bits.position + 7) / 8 != size)) sound = malformed(&in);
    if (sound) return capture;
    stoa_capture_release(capture);
    return NULL;
}
