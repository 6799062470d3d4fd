#include "cli/password.h"

#include <stoa/file.h>
#include <stoa/utf8.h>

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_FILE = 4096
};

static bool take_line(options *given, const char *text, size_t size, stoa_error *err) {
    const char *path = given->password_file;
    if (strlen(text) != size)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "%s is not text in UTF-8", path);
    text += stoa_utf8_bom_size(text, size);
    text += strspn(text, " \t\r\n");
    size_t length = strcspn(text, "\r\n");
    if (text[length + strspn(text + length, " \t\r\n")])
        return stoa_fail(err, STOA_ERR_BAD_DATA, "%s must hold one line: the password", path);
    while (length && strchr(" \t", text[length - 1])) length--;
    if (!length) return stoa_fail(err, STOA_ERR_BAD_DATA, "%s holds no password", path);
    if (length >= sizeof given->password_text)
        return stoa_fail(err, STOA_ERR_LIMIT, "the password in %s is too long", path);
    given->password = memcpy(given->password_text, text, length);
    return true;
}

bool read_password_file(options *given, stoa_error *err) {
    if (!given->password_file) return true;
    size_t size;
    char *text = stoa_file_read(given->password_file, LONGEST_FILE, &size, err);
    if (!text) return false;
    bool taken = take_line(given, text, size, err);
    explicit_bzero(text, size);
    free(text);
    return taken;
}
