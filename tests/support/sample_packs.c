#include "samples.h"

#include "require.h"

#include <string.h>

void sample_append(sample *to, const void *bytes, size_t size) {
    if (!to->data || to->size + size > to->capacity) {
        to->capacity = 2 * (to->size + size) + 64;
        uint8_t *larger = stoa_arena_take(to->arena, to->capacity, 1);
        TEST_REQUIRE(larger);
        to->data = to->data ? memcpy(larger, to->data, to->size) : larger;
    }
    if (size) memcpy(to->data + to->size, bytes, size);
    to->size += size;
}

void sample_put(sample *to, const char *fields, ...) {
    va_list values;
    va_start(values, fields);
    for (; *fields; fields++) {
        uint8_t bytes[12] = {0};
        size_t size = *fields == 'b' ? 1 : *fields == 'h' ? 2 : *fields == 'i' ? 4 : 0;
        if (size) {
            uint32_t value = (uint32_t)va_arg(values, int);
            for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)(value >> 8 * i);
        } else {
            const char *name = va_arg(values, const char *);
            size = *fields == 'n' ? 8 : 12;
            memcpy(bytes, name, strnlen(name, size));
        }
        sample_append(to, bytes, size);
    }
    va_end(values);
}

sample sample_text(stoa_arena *arena, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = stoa_arena_print_list(arena, format, values);
    va_end(values);
    TEST_REQUIRE(text);
    return (sample){arena, (uint8_t *)text, strlen(text), strlen(text)};
}

sample sample_wad(stoa_arena *arena, const sample_file *lumps) {
    sample wad = {.arena = arena}, directory = wad, contents = wad;
    for (; lumps->name; lumps++) {
        sample_put(&directory, "iin", 12 + (int)contents.size, (int)lumps->contents.size,
                   lumps->name);
        sample_append(&contents, lumps->contents.data, lumps->contents.size);
    }
    sample_append(&wad, "PWAD", 4);
    sample_put(&wad, "ii", (int)directory.size / 16, 12 + (int)contents.size);
    sample_append(&wad, contents.data, contents.size);
    sample_append(&wad, directory.data, directory.size);
    return wad;
}

static int crc_of(sample bytes) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < bytes.size; i++) {
        crc ^= bytes.data[i];
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return (int)~crc;
}

// What a file's own header and its row in the directory have in common.
static void put_zip_facts(sample *to, const sample_file *file) {
    int size = (int)file->contents.size;
    sample_put(to, "hhhhhiiihh", 10, 0, 0, 0, 0x21, crc_of(file->contents), size, size,
               (int)strlen(file->name), 0);
}

sample sample_zip(stoa_arena *arena, const sample_file *files) {
    sample zip = {.arena = arena}, directory = zip;
    int count = 0;
    for (; files->name; files++, count++) {
        sample_put(&directory, "ih", 0x02014b50, 10);
        put_zip_facts(&directory, files);
        sample_put(&directory, "hhhii", 0, 0, 0, 0, (int)zip.size);
        sample_append(&directory, files->name, strlen(files->name));
        sample_put(&zip, "i", 0x04034b50);
        put_zip_facts(&zip, files);
        sample_append(&zip, files->name, strlen(files->name));
        sample_append(&zip, files->contents.data, files->contents.size);
    }
    int start = (int)zip.size;
    sample_append(&zip, directory.data, directory.size);
    sample_put(&zip, "ihhhhiih", 0x06054b50, 0, 0, count, count, (int)directory.size, start, 0);
    return zip;
}

sample sample_grp(stoa_arena *arena, const sample_file *files) {
    sample grp = {.arena = arena};
    int count = 0;
    while (files[count].name) count++;
    sample_put(&grp, "Ni", "KenSilverman", count);
    for (int i = 0; i < count; i++)
        sample_put(&grp, "Ni", files[i].name, (int)files[i].contents.size);
    for (int i = 0; i < count; i++)
        sample_append(&grp, files[i].contents.data, files[i].contents.size);
    return grp;
}
