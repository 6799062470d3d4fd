#include "interpreter.h"

#include <stoa/text.h>

static int by_name(const void *a, const void *b) {
    return stoa_compare_names(*(const char *const *)a, *(const char *const *)b);
}

static bool load(stoa_scripts *scripts, stoa_error *err) {
    if (!(scripts->c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0)))
        return stoa_fail_memory(err);
    if (!(scripts->idle = stoa__interpreter_create(scripts, true, err))) return false;
    declarations *declared = &scripts->declared;
    if (declared->constants.count)
        qsort(declared->constants.items, declared->constants.count, sizeof(char *), by_name);
    return stoa__list_script_actions(scripts) || stoa_fail_memory(err);
}

bool stoa_scripts_load(const stoa_scripts_desc *desc, stoa_scripts **loaded, stoa_error *err) {
    stoa_scripts *scripts = *loaded = malloc(sizeof *scripts);
    if (!scripts) return stoa_fail_memory(err);
    *scripts =
        (stoa_scripts){.users = 1, .tick_rate = desc->tick_rate, .lock = PTHREAD_MUTEX_INITIALIZER};
    bool is_sound = stoa__read_script_files(scripts, desc->packs, err) &&
                    (!scripts->files.count || load(scripts, err));
    if (is_sound && scripts->files.count) return true;
    stoa_scripts_release(scripts);
    *loaded = NULL;
    return is_sound;
}

stoa_scripts *stoa_scripts_retain(stoa_scripts *scripts) {
    if (scripts) scripts->users++;
    return scripts;
}

void stoa_scripts_release(stoa_scripts *scripts) {
    if (!scripts || --scripts->users) return;
    for (interpreter *next; scripts->idle; scripts->idle = next) {
        next = scripts->idle->next_idle;
        stoa__interpreter_destroy(scripts->idle);
    }
    stoa_scripts_release(scripts->earlier);
    stoa__declarations_release(&scripts->declared);
    stoa__layout_release(&scripts->own_stage.tree);
    stoa_arena_release(&scripts->bound);
    stoa_arena_release(&scripts->arena);
    free(scripts->files.items);
    free(scripts->printed.items);
    if (scripts->c_locale) freelocale(scripts->c_locale);
    pthread_mutex_destroy(&scripts->lock);
    free(scripts);
}

uint64_t stoa_scripts_digest(const stoa_scripts *scripts) {
    return scripts->digest;
}

bool stoa_scripts_mention(const stoa_scripts *scripts, const char *text) {
    const declarations *declared = &scripts->declared;
    return stoa__find_handler(declared, HANDLER_SIGNAL, text) ||
           (declared->constants.count && bsearch(&text, declared->constants.items,
                                                 declared->constants.count, sizeof text, by_name));
}

const stoa_script_entry *stoa_scripts_next_entry(const stoa_scripts *scripts,
                                                 const stoa_script_entry *entry) {
    const declarations *declared = &scripts->declared;
    for (uint32_t i = entry ? ((const handler *)entry)->index + 1 : 0; i < declared->handlers.count;
         i++)
        if (declared->handlers.items[i]->entry.kind) return &declared->handlers.items[i]->entry;
    return NULL;
}
