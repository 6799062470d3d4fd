#include "cli/report.h"

#include "identity.h"

#include <locale.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

stoa_safe_text stoa_escape_text(const char *text) {
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t before = uselocale(utf8);
    stoa_safe_text safe = {""};
    for (size_t used = 0; *text && used + 8 < sizeof safe.text;) {
        wchar_t character;
        size_t length = mbrtowc(&character, text, strnlen(text, 4), &(mbstate_t){0});
        if (length <= 4 && iswprint((wint_t)character)) {
            memcpy(safe.text + used, text, length);
            used += length;
            text += length;
        } else {
            used += (size_t)snprintf(safe.text + used, 5, "\\x%02x", (unsigned char)*text++);
        }
    }
    uselocale(before);
    if (utf8) freelocale(utf8);
    return safe;
}

void report(const char *format, ...) {
    char message[sizeof(stoa_safe_text)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s: %s\n", program_name(), stoa_escape_text(message).text);
}

json_t *json_text(const char *text) {
    return json_string(stoa_escape_text(text).text);
}

json_t *json_figure(double value) {
    if (!isfinite(value)) return json_null();
    bool whole = value == trunc(value) && fabs(value) < 1e15;
    return whole ? json_integer((json_int_t)value) : json_real(value);
}

bool report_json(json_t *result, stoa_error *err) {
    char *text = json_dumps(result, JSON_REAL_PRECISION(9));
    json_decref(result);
    if (!text) return stoa_fail_memory(err);
    puts(text);
    free(text);
    return true;
}
