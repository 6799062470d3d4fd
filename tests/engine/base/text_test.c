#include <stoa/arena.h>
#include <stoa/text.h>

#include <criterion/criterion.h>

#include <string.h>

Test(text, names_are_the_same_just_when_they_sort_alike) {
    for (int a = 0; a < 256; a++)
        for (int b = 0; b < 256; b++) {
            const char first[] = {'x', (char)a, 0}, second[] = {'X', (char)b, 0};
            if (stoa_same_name(first, second) != !stoa_compare_names(first, second))
                cr_assert_fail("bytes %d and %d", a, b);
        }
}

Test(text, an_arena_prints_any_length_whole) {
    stoa_arena arena = {0};
    for (int length = 1; length < 600; length++) {
        const char *text = stoa_arena_print(&arena, "%*s", length, "!");
        if (strlen(text) != (size_t)length || text[length - 1] != '!')
            cr_assert_fail("%d characters", length);
    }
    stoa_arena_release(&arena);
}
