// Lua's patterns, as its manual defines them. Its own matcher cannot be interrupted, and some
// patterns take longer than any game lasts.
#include "sandbox/sandbox.h"

#include <ctype.h>

enum {
    DEEPEST_MATCH = 200
};

// One character, class or set of a pattern.
typedef struct item {
    const char *start, *end;
} item;

static _Noreturn void refuse(const matcher *search, const char *fault) {
    stoa__raise(search->lua, "malformed pattern: %s", fault);
}

static item item_at(const matcher *search, const char *start) {
    const char *at = start + 1;
    if (*start == '%' && at++ == search->pattern_end) refuse(search, "it ends with %");
    if (*start != '[') return (item){start, at};
    at += *at == '^';
    do { // The first member may be a bracket.
        at += *at == '%' ? 2 : 1;
        if (at >= search->pattern_end) refuse(search, "a ] is missing");
    } while (*at != ']');
    return (item){start, at + 1};
}

static bool is_in_class(unsigned char letter, unsigned char character) {
    static const char letters[] = "acdglpsuwx";
    static int (*const tests[])(int) = {isalpha, iscntrl, isdigit, isgraph, islower,
                                        ispunct, isspace, isupper, isalnum, isxdigit};
    const char *known = letter ? strchr(letters, tolower(letter)) : NULL;
    return known ? !tests[known - letters](character) == !!isupper(letter) : letter == character;
}

static bool is_in_set(item set, unsigned char character) {
    const unsigned char *at = (const unsigned char *)set.start + 1;
    const unsigned char *end = (const unsigned char *)set.end - 1;
    bool is_negated = *at == '^', is_member = false;
    for (at += is_negated; at < end && !is_member; at++) {
        if (*at == '%') {
            is_member = is_in_class(*++at, character);
        } else if (at[1] == '-' && at + 2 < end) {
            is_member = *at <= character && character <= at[2];
            at += 2;
        } else {
            is_member = *at == character;
        }
    }
    return is_member != is_negated;
}

static bool takes(const matcher *search, item one, const char *at) {
    stoa__charge(search->lua, (uint64_t)(one.end - one.start));
    if (at >= search->text_end) return false;
    if (*one.start == '%') return is_in_class((unsigned char)one.start[1], (unsigned char)*at);
    if (*one.start == '[') return is_in_set(one, (unsigned char)*at);
    return *one.start == '.' || *one.start == *at;
}

static const char *match_deeper(matcher *search, const char *at, const char *pattern) {
    if (++search->depth > DEEPEST_MATCH) stoa__raise(search->lua, "the pattern is too complex");
    const char *end = stoa__match(search, at, pattern);
    search->depth--;
    return end;
}

// For an item that is followed by `*`, `+`, `?` or `-`.
static const char *match_repeats(matcher *search, const char *at, item one) {
    char how = *one.end;
    const char *rest = one.end + 1, *end;
    if (how == '-') {
        while (!(end = match_deeper(search, at, rest)) && takes(search, one, at)) at++;
        return end;
    }
    ptrdiff_t count = 0;
    while ((how != '?' || !count) && takes(search, one, at + count)) count++;
    for (; count >= (how == '+'); count--)
        if ((end = match_deeper(search, at + count, rest))) return end;
    return NULL;
}

static const char *open_capture(matcher *search, const char *at, const char *pattern) {
    if (search->capture_count == MOST_CAPTURES) refuse(search, "it has too many captures");
    bool is_position = pattern[1] == ')';
    search->captures[search->capture_count].start = at;
    search->captures[search->capture_count++].length =
        is_position ? CAPTURE_POSITION : CAPTURE_OPEN;
    const char *end = match_deeper(search, at, pattern + 1 + is_position);
    search->capture_count -= !end;
    return end;
}

static const char *close_capture(matcher *search, const char *at, const char *pattern) {
    int open = search->capture_count - 1;
    while (open >= 0 && search->captures[open].length != CAPTURE_OPEN) open--;
    if (open < 0) refuse(search, "a ) closes nothing");
    search->captures[open].length = at - search->captures[open].start;
    const char *end = match_deeper(search, at, pattern + 1);
    if (!end) search->captures[open].length = CAPTURE_OPEN;
    return end;
}

static const char *skip_balanced(const matcher *search, const char *at, const char *pair) {
    if (pair + 2 > search->pattern_end) refuse(search, "%b needs two characters");
    if (at == search->text_end || *at != pair[0]) return NULL;
    for (size_t open = 1; ++at < search->text_end;) {
        stoa__charge(search->lua, 1);
        if (*at == pair[1] && !--open) return at + 1;
        open += *at == pair[0] && *at != pair[1];
    }
    return NULL;
}

static const char *skip_repeated_capture(const matcher *search, const char *at, int number) {
    if (number < 0 || number >= search->capture_count ||
        search->captures[number].length == CAPTURE_OPEN)
        refuse(search, "it refers to a capture that it does not have");
    ptrdiff_t length = search->captures[number].length;
    if (length < 0 || length > search->text_end - at) return NULL;
    stoa__charge(search->lua, (uint64_t)length / 16);
    return memcmp(search->captures[number].start, at, (size_t)length) ? NULL : at + length;
}

static const char *skip_frontier(const matcher *search, const char *at, const char **pattern) {
    if (**pattern != '[') refuse(search, "%f needs a set");
    item set = item_at(search, *pattern);
    stoa__charge(search->lua, (uint64_t)(set.end - set.start));
    *pattern = set.end;
    unsigned char before = at == search->text ? 0 : (unsigned char)at[-1];
    return !is_in_set(set, before) && is_in_set(set, (unsigned char)*at) ? at : NULL;
}

// Both strings end in a zero byte, so it may look one character past either.
const char *stoa__match(matcher *search, const char *at, const char *pattern) {
    stoa__charge(search->lua, 2);
    while (at && pattern != search->pattern_end) {
        char escape = (char)(*pattern == '%' ? pattern[1] : '\0');
        if (*pattern == '(') return open_capture(search, at, pattern);
        if (*pattern == ')') return close_capture(search, at, pattern);
        if (*pattern == '$' && pattern + 1 == search->pattern_end)
            return at == search->text_end ? at : NULL;
        if (escape == 'b') {
            at = skip_balanced(search, at, pattern + 2);
            pattern += 4;
        } else if (escape == 'f') {
            pattern += 2;
            at = skip_frontier(search, at, &pattern);
        } else if (isdigit((unsigned char)escape)) {
            stoa__charge(search->lua, 1);
            at = skip_repeated_capture(search, at, escape - '1');
            pattern += 2;
        } else {
            item one = item_at(search, pattern);
            if (*one.end && strchr("*+?-", *one.end)) return match_repeats(search, at, one);
            at = takes(search, one, at) ? at + 1 : NULL;
            pattern = one.end;
        }
    }
    return at;
}
