#include "sampling.h"

#include <criterion/criterion.h>
#include <stoa/yaml.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static stoa_yaml *parse(const char *text) {
    stoa_error err;
    stoa_yaml *document = stoa_yaml_parse("f.yaml", text, strlen(text), &err);
    cr_assert_not_null(document, "%s", err.message);
    return document;
}

static void expect_refusal(const char *text, const char *start) {
    stoa_error err;
    cr_assert_null(stoa_yaml_parse("f.yaml", text, strlen(text), &err), "took %s", text);
    cr_expect_eq(strncmp(err.message, start, strlen(start)), 0, "said %s", err.message);
}

Test(yaml, reads_a_file_however_it_was_saved) {
    const char *texts[] = {
        "size: [1.5, 2]\nbox:\n  open: true\n",
        "\xEF\xBB\xBFsize: [1.5, 2]\r\nbox:\r\n  open: true",
        "SIZE: [\"1.5\", +2,]\nBox: # a note\n  Open: YES\n\n---\n",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        stoa_yaml *document = parse(texts[i]);
        const stoa_yaml_node *root = stoa_yaml_root(document);
        const stoa_yaml_node *open = stoa_yaml_find(stoa_yaml_find(root, "box"), "open");
        float size[2] = {0};
        bool is_open = false;
        cr_expect(stoa_yaml_floats(stoa_yaml_find(root, "size"), size, 2, NULL));
        cr_expect(stoa_yaml_bool(open, &is_open, NULL));
        cr_expect(size[0] == 1.5f && size[1] == 2 && is_open && open->line == 3, "text %zu", i);
        stoa_yaml_destroy(document);
    }
}

Test(yaml, a_key_left_out_keeps_its_default) {
    stoa_yaml *document = parse("# nothing here\n");
    float speed = 7;
    stoa_error err;
    cr_expect(stoa_yaml_float(stoa_yaml_find(stoa_yaml_root(document), "speed"), &speed, &err));
    cr_expect_eq(speed, 7);
    cr_expect_null(stoa_yaml_require(stoa_yaml_root(document), "speed", &err));
    cr_expect_str_eq(err.message, "f.yaml:1: the key `speed` is missing");
    stoa_yaml_destroy(document);
}

Test(yaml, refusals_name_the_line) {
    expect_refusal("a: 1\nb: 2\nA: 3\n", "f.yaml:3: A: already given on line 1");
    expect_refusal("a: 1\nb: &x [*x]\n", "f.yaml:2: aliases");
    expect_refusal("a:\n\tb: 1\n", "f.yaml:2: found a tab");
    expect_refusal("a:\xC2\xA0x\nb: 1\n", "f.yaml:1: found a no-break space");
    expect_refusal("a: 1\nb: caf\xE9 x\n", "f.yaml:2: invalid trailing UTF-8");
    expect_refusal("a: 1\n---\nb: 2\n", "f.yaml:3: a second document");
    expect_refusal("a: 1\n[b]: 2\n", "f.yaml:2: a key must be plain text");
    expect_refusal("a: \"x\\0y\"\n", "f.yaml:1: text holds a zero byte");
    expect_refusal("a: [1,\n  2\nb: 3\n", "f.yaml:3: ");
}

Test(yaml, refuses_deep_nesting_and_huge_files) {
    char *text = calloc(STOA_YAML_MAX_BYTES + 1, 1);
    cr_assert_not_null(text);
    memset(text, '[', 100000);
    expect_refusal(text, "f.yaml:1: nested more than 32 deep");
    stoa_error err;
    cr_expect_null(stoa_yaml_parse("f.yaml", text, STOA_YAML_MAX_BYTES + 1, &err));
    cr_expect_eq(err.code, STOA_ERR_LIMIT);
    free(text);
}

Test(yaml, wrong_values_name_the_place_and_what_was_expected) {
    stoa_yaml *document = parse("a: 1,5\nb: 010\nc: nan\nd: [1]\ne: 1e39\nversion: 2\n");
    const stoa_yaml_node *root = stoa_yaml_root(document), *values = root->items;
    stoa_error err;
    float numbers[2];
    int64_t whole;
    uint32_t choice;
    cr_expect_not(stoa_yaml_float(&values[0], numbers, &err));
    cr_expect_str_eq(err.message, "f.yaml:1: a: expected a number, such as 1.5, found \"1,5\"");
    cr_expect(stoa_yaml_integer(&values[1], 0, 10, &whole, &err) && whole == 10);
    cr_expect_not(stoa_yaml_integer(&values[1], 0, 9, &whole, &err));
    cr_expect_str_eq(err.message, "f.yaml:2: b: 010 is outside 0 to 9");
    cr_expect_not(stoa_yaml_float(&values[2], numbers, &err));
    cr_expect_not(stoa_yaml_floats(&values[3], numbers, 2, &err));
    cr_expect_str_eq(err.message, "f.yaml:4: d: expected 2 numbers, found 1");
    cr_expect_not(stoa_yaml_float(&values[4], numbers, &err));
    const char *const words[] = {"a", "b", NULL};
    cr_expect_not(stoa_yaml_choice(&values[3], words, &choice, &err));
    cr_expect_str_eq(err.message, "f.yaml:4: d: expected one of a, b, found a list");
    cr_expect_not(stoa_yaml_check_keys(root, words, &err));
    cr_expect_str_eq(err.message, "f.yaml:3: c: unknown key; expected one of a, b");
    cr_expect(stoa_yaml_check_version(root, 2, &err));
    cr_expect(!stoa_yaml_check_version(root, 1, &err) && err.code == STOA_ERR_UNSUPPORTED);
    stoa_yaml_destroy(document);
}

Test(yaml, every_float_reads_back_from_nine_digits) {
    test_random random = {3};
    for (int i = 0; i < 2000; i++) {
        uint32_t bits = i ? test_below(&random, 0x7F800000) : 0x7F7FFFFF;
        float written, read = 0;
        memcpy(&written, &bits, sizeof written);
        char text[32];
        snprintf(text, sizeof text, "%.9g", written);
        stoa_yaml *document = parse(text);
        cr_assert(stoa_yaml_float(stoa_yaml_root(document), &read, NULL) && read == written);
        stoa_yaml_destroy(document);
    }
}
