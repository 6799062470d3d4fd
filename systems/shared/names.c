#include <stoa/list.h>
#include <stoa/names.h>
#include <stoa/text.h>

#include <stdio.h>

bool stoa_next_named(stoa_query *query, const char *name) {
    while (stoa_next(query))
        if (stoa_same_name(stoa_string_text(stoa_row_read(query, stoa_thing_name)->text), name))
            return true;
    return false;
}

stoa_entity stoa_scope_find_named(const stoa_scope *scope, const char *name) {
    stoa_query each = stoa_each(scope, stoa_thing_name);
    return stoa_next_named(&each, name) ? each.entity : (stoa_entity){0};
}

void stoa_send_signal(stoa_tick *tick, const char *name, stoa_entity by) {
    stoa_level_signal signal = {.by = by};
    snprintf(signal.name, sizeof signal.name, "%s", name);
    stoa_scope_emit(stoa_scope_of(tick), stoa_type_of(stoa_level_signal), &signal);
}

const stoa_level_signal *stoa_find_signal(const stoa_tick *tick, const char *name) {
    size_t count;
    const stoa_level_signal *signals = stoa_events(tick, stoa_level_signal, &count);
    for (size_t i = 0; i < count; i++)
        if (stoa_same_name(signals[i].name, name)) return &signals[i];
    return NULL;
}
