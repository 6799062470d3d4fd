#include <stoa/text.h>

#include <locale.h>
#include <stdlib.h>
#include <string.h>

// The C library hands out one static "C" locale, so asking for it is cheap and cannot fail.
static locale_t plain_locale(void) {
    return newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

int stoa_compare_names(const char *a, const char *b) {
    locale_t plain = plain_locale();
    int order = strcasecmp_l(a, b, plain);
    freelocale(plain);
    return order;
}

// Short names are compared sooner than a locale is fetched.
bool stoa_same_name(const char *a, const char *b) {
    for (;; a++, b++) {
        int small = *a | 0x20; // The two cases of a letter differ in only this bit.
        if (*a != *b && (small != (*b | 0x20) || small < 'a' || small > 'z')) return false;
        if (!*a) return true;
    }
}

double stoa_read_number(const char *text, const char **end) {
    locale_t plain = plain_locale();
    char *stop;
    double number = strtod_l(text, &stop, plain);
    freelocale(plain);
    *end = stop;
    return number;
}
