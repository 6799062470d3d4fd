// Tells whether actors are defined alike in two sets of packs.
#include <stoa/actor_library.h>
#include <stoa/digest.h>
#include <stoa/private/actors.h>

// The order of its states counts only for where it starts and for the sprites that rows inherit.
static uint64_t with_states(uint64_t hash, const stoa_actor_library *library,
                            const stoa_actor *kind) {
    for (uint32_t i = 0; i < kind->frame_count; i++) {
        const stoa_actor_frame *frame = &library->frames[kind->first_frame + i];
        hash += stoa_name_digest(stoa_name_digest(!i, frame->name), frame->pose_name);
    }
    return stoa_name_digest(hash, kind->name);
}

uint64_t stoa_actor_digest(const stoa_actor_library *library, const stoa_actor *kind) {
    return with_states(stoa_yaml_digest(stoa_yaml_root(kind->file)), library, kind);
}

// Its emitter is left out, as no save, demo or other player depends on that.
static uint64_t digest_for_play(const stoa_actor_library *library, const stoa_actor *kind) {
    return with_states(stoa_yaml_digest_without(stoa_yaml_root(kind->file), "emitter"), library,
                       kind);
}

uint64_t stoa_actors_digest(const stoa_actor_library *library) {
    uint64_t sum = 0;
    for (uint32_t i = 1; i < library->actor_count; i++)
        if (library->actors[i].ready) sum += digest_for_play(library, &library->actors[i]);
    return sum;
}
