#include <stoa/sounds.h>

#include <stoa/components/position.h>

#include <stdio.h>

void stoa_sound_play(stoa_tick *tick, const char *name, stoa_sound sound) {
    if (!name || !*name) return;
    snprintf(sound.name, sizeof sound.name, "%s", name);
    stoa_scope_emit(stoa_scope_of(tick), stoa_type_of(stoa_sound), &sound);
}

void stoa_sound_play_from(stoa_tick *tick, const char *name, stoa_entity source) {
    const stoa_position *position = stoa_read(tick, source, stoa_position);
    if (position) stoa_sound_play(tick, name, (stoa_sound){.source = source, .at = position->at});
}
