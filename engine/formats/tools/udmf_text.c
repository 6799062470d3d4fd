#include "tools/export.h"

#include <stoa/text.h>

#include <math.h>
#include <string.h>

void stoa__put_quoted(FILE *out, const char *text) {
    fputc('"', out);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') fputc('\\', out);
        fputc(*text, out);
    }
    fputc('"', out);
}

void stoa__put_number(FILE *out, double value, bool single) {
    char text[400];
    for (int places = 1; places <= 24; places++) {
        char local[sizeof text];
        snprintf(local, sizeof local, "%.*f", places, value + 0.0);
        int whole = (int)strspn(local, "-0123456789");
        snprintf(text, sizeof text, "%.*s.%.24s", whole, local, local + strlen(local) - places);
        const char *end;
        double back = stoa_read_number(text, &end);
        if (single ? (float)back == (float)value : back == value) break;
    }
    fputs(text, out);
}

void stoa__put_string(FILE *out, const char *key, const char *value) {
    fprintf(out, "%s = ", key);
    stoa__put_quoted(out, value);
    fputs(";\n", out);
}

void stoa__put_flag(FILE *out, const char *key, bool value) {
    if (value) fprintf(out, "%s = true;\n", key);
}

void stoa__put_integer(FILE *out, const char *key, int64_t value, int64_t usual) {
    if (value != usual) fprintf(out, "%s = %lld;\n", key, (long long)value);
}

static void put_real(FILE *out, const char *key, double value, bool single) {
    fprintf(out, "%s = ", key);
    stoa__put_number(out, value, single);
    fputs(";\n", out);
}

void stoa__put_float(FILE *out, const char *key, float value, float usual) {
    if (value != usual) put_real(out, key, value, true);
}

void stoa__put_double(FILE *out, const char *key, double value) {
    put_real(out, key, value, false);
}

void stoa__put_rounded(FILE *out, const char *key, float value, float usual) {
    if (value == usual) return;
    float whole = roundf(fminf(fmaxf(value, -1e9f), 1e9f));
    fprintf(out, "%s = %lld;\n", key, (long long)whole);
    if (value == whole) return;
    fputs("user_rest_", out);
    put_real(out, key, value - whole, true);
}
