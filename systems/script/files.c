// Finding and reading the scripts of a stack of packs.
#include "scripts.h"

#include <stoa/digest.h>
#include <stoa/private/packs.h>
#include <stoa/text.h>
#include <stoa/utf8.h>

#define FOLDER "scripts"
#define EXTENSION ".lua"

// Editors leave backups and locks with such names.
static bool is_script(const char *path) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *extension = strrchr(name, '.');
    return *name != '.' && *name != '#' && extension && stoa_same_name(extension, EXTENSION);
}

static uint64_t digest_text(uint64_t digest, const char *text, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (text[i] != '\r') digest = (digest ^ (unsigned char)text[i]) * UINT64_C(0x100000001b3);
    return digest;
}

static bool add_file(stoa_scripts *scripts, stoa_packs *packs, const char *path, stoa_error *err) {
    stoa_pack_file read;
    if (!stoa_packs_read(packs, path, &scripts->arena, &read, err)) return false;
    size_t mark = stoa_utf8_bom_size(read.data, read.size);
    const char *slash = strchr(path, '/'), *name = slash ? slash + 1 : path;
    char *module =
        stoa_arena_print(&scripts->arena, "%.*s", (int)(strlen(name) - strlen(EXTENSION)), name);
    if (!module) return stoa_fail_memory(err);
    script_file file = {.path = path,
                        .module = module,
                        .text = (const char *)read.data + mark,
                        .size = read.size - mark,
                        .is_main = !strchr(name, '/')};
    if (!strncmp(file.text, STOA_SCRIPT_ANNOTATIONS, strlen(STOA_SCRIPT_ANNOTATIONS))) return true;
    if (file.size > LARGEST_SCRIPT)
        return stoa_fail(err, STOA_ERR_LIMIT, "%s: a script has at most 1 MiB", path);
    if (*file.text == *LUA_SIGNATURE)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "%s: it is compiled; a script must be text", path);
    if (memchr(file.text, 0, file.size))
        return stoa_fail(err, STOA_ERR_BAD_DATA,
                         "%s: it has zero bytes, as UTF-16 does; save it as UTF-8", path);
    if (scripts->files.count == MOST_SCRIPT_FILES)
        return stoa_fail(err, STOA_ERR_LIMIT, "%s: the packs may have at most %d scripts", path,
                         MOST_SCRIPT_FILES);
    for (char *at = module; (at = strchr(at, '/'));) *at = '.';
    scripts->digest = digest_text(stoa_name_digest(scripts->digest, module), file.text, file.size);
    return stoa_array_add(scripts->files, file) || stoa_fail_memory(err);
}

bool stoa__read_script_files(stoa_scripts *scripts, stoa_packs *packs, stoa_error *err) {
    const char **paths;
    size_t count;
    if (!stoa_packs_list(packs, FOLDER, &scripts->arena, &paths, &count, err)) return false;
    for (size_t i = 0; i < count; i++)
        if (is_script(paths[i]) && !add_file(scripts, packs, paths[i], err)) return false;
    for (uint32_t pack = 0; pack < stoa_packs_count(packs); pack++) {
        const char *loose = stoa_packs_loose_path(packs, pack);
        if (!loose || !is_script(loose)) continue;
        if (!(loose = stoa_arena_print(&scripts->arena, "%s", loose))) return stoa_fail_memory(err);
        if (!add_file(scripts, packs, loose, err)) return false;
    }
    return true;
}
