#include "sampling.h"

#include <criterion/criterion.h>
#include <stoa/utf8.h>
#include <stoa/widgets.h>

#include <string.h>

static char printed[512];

static stoa_printer printer_of(uint32_t columns) {
    *printed = '\0';
    return (stoa_printer){.text = printed, .size = sizeof printed, .columns = columns};
}

Test(wrap, lines_break_at_spaces_line_feeds_and_within_long_words) {
    static const struct {
        uint32_t columns;
        const char *text, *lines;
    } cases[] = {
        {7, "one two three", "one two\nthree\n"},
        {6, "one   two  ", "one\ntwo\n"},
        {9, "a\n\nb\n", "a\n\nb\n"},
        {3, "one\r\ntwo\r\n", "one\ntwo\n"},
        {3, "one \ntwo", "one\ntwo\n"},
        {4, "a abcdefghij k", "a\nabcd\nefgh\nij k\n"},
        {5, "żółć żółćżół", "żółć\nżółćż\nół\n"},
        {5, "  abcde", "  abc\nde\n"},
        {1, "ab c", "a\nb\nc\n"},
        {0, "as long as it likes", "as long as it likes\n"},
        {5, "", ""},
        {5, NULL, ""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        stoa_print_text(printer_of(cases[i].columns), cases[i].text);
        cr_expect_str_eq(printed, cases[i].lines, "case %zu gave \"%s\"", i, printed);
    }
}

static void append_without_spaces(char *to, const char *text, size_t length) {
    for (to += strlen(to); length--; text++)
        if (!strchr(" \n\t", *text)) *to++ = *text;
}

Test(wrap, any_text_keeps_its_characters_and_fits_as_measured) {
    static const char *const pieces[] = {"i", "W", "word", " ", " ", "\n", "\t", "é", "語", "\xff"};
    stoa_draw_list *list = stoa_draw_list_create(NULL, NULL);
    test_random random = {1};
    for (int trial = 0; trial < 500; trial++) {
        char wanted[256] = "", kept[256] = "";
        stoa_printer text = printer_of(0);
        for (uint32_t i = test_below(&random, 60); i; i--)
            stoa_print(text, "%s", pieces[test_below(&random, sizeof pieces / sizeof *pieces)]);
        append_without_spaces(wanted, printed, strlen(printed));
        stoa_wrap wrap = {.text = printed,
                          .width = (float)test_between(&random, 1, 200),
                          .list = list,
                          .style = {.size = 14, .serif = trial % 2}};
        while (stoa_wrap_next(&wrap)) {
            char line[256] = "";
            memcpy(line, wrap.line, (size_t)wrap.length);
            append_without_spaces(kept, line, strlen(line));
            float width = stoa_measure_text(list, wrap.style, line).x;
            if (width != wrap.line_width || (width > wrap.width && stoa_utf8_count(line) > 1) ||
                (*line & 0xc0) == 0x80)
                cr_assert_fail("trial %d: \"%s\" is %g wide", trial, line, (double)width);
        }
        if (strcmp(kept, wanted) != 0) cr_assert_fail("trial %d lost text", trial);
    }
    stoa_draw_list_destroy(list);
}

Test(print, a_full_buffer_never_ends_within_a_character) {
    static const char *const kept[] = {"", "a", "a", "a", "a語", "a語", "a語é"};
    for (size_t size = 1; size <= 7; size++) {
        char text[8] = "";
        stoa_print((stoa_printer){.text = text, .size = size}, "a語é");
        cr_expect_str_eq(text, kept[size - 1]);
    }
}

Test(print, a_table_lines_up_by_characters_and_its_widest_column_gives_way) {
    stoa_table table = {.cells = (const char *[]){"Zoë", "7", "Bartholomew", NULL},
                        .rows = 2,
                        .columns = 2,
                        .headings = (const char *[]){"Name", "Kills"},
                        .align = {0, 1}};
    stoa_print_table(printer_of(80), &table);
    cr_expect_str_eq(printed, "Name         Kills\nZoë              7\nBartholomew       \n");
    table.selected = 1;
    stoa_print_table(printer_of(15), &table);
    cr_expect_str_eq(printed, "  Name    Kills\n> Zoë         7\n  Bartho       \n");
}
