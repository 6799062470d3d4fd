#include "net/player_key.h"

#include "identity.h"

#include <stoa/file.h>
#include <stoa/random.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FOLDER "keys"

enum {
    KEY_LENGTH = STOA_PLAYER_KEY_SIZE - 1
};

static bool lock_free_key(player_key *key, const char *name, stoa_data_path *where,
                          stoa_error *err) {
    stoa_random hash = stoa_random_stream(0, name, 0);
    uint64_t of_name = stoa_random_bits(&hash);
    for (uint32_t number = 1;; number++) {
        char file[64];
        snprintf(file, sizeof file, FOLDER "/%016" PRIx64 "-%u", of_name, number);
        if (!stoa_find_data_path(file, where, err)) return false;
        key->lock = stoa_file_lock_open(where->file, err);
        if (key->lock || err->code != STOA_ERR_BUSY) return key->lock;
    }
}

static bool read_key(player_key *key, const char *path) {
    size_t size;
    char *text = stoa_file_read(path, KEY_LENGTH, &size, NULL);
    if (text) memcpy(key->text, text, size);
    free(text);
    return size == KEY_LENGTH;
}

static bool make_key(player_key *key, const char *path, stoa_error *err) {
    uint64_t bits[2];
    if (getentropy(bits, sizeof bits))
        return stoa_fail(err, STOA_ERR_IO, "no random numbers: %s", strerror(errno));
    snprintf(key->text, sizeof key->text, "%016" PRIx64 "%016" PRIx64, bits[0], bits[1]);
    return stoa_file_write(path, key->text, KEY_LENGTH, err);
}

bool player_key_take(player_key *key, const char *name, stoa_error *err) {
    *key = (player_key){0};
    stoa_data_path where;
    if (make_private_folder(FOLDER, &where, err) &&
        lock_free_key(key, name ? name : "", &where, err) &&
        (read_key(key, where.file) || make_key(key, where.file, err)))
        return true;
    player_key_release(key);
    return stoa_fail_in(err, "the server will know you again only by your name");
}

void player_key_release(player_key *key) {
    stoa_file_lock_close(key->lock);
    *key = (player_key){0};
}
