// "friction" tells bodies how slippery or muddy the floor under them is.
#include "contacts.h"
#include "pieces.h"

// Of several floors, the muddiest counts, and any counts over a plain one.
float stoa_specials_added_friction(const stoa_specials *specials, const stoa_tick *tick,
                                   const stoa_body *body, const stoa_position *position) {
    size_t count;
    const stoa_sector_status *statuses = stoa_read_all(tick, stoa_sector_status, &count);
    if (specials->frictions.first == specials->frictions.end || count != specials->sector_count ||
        body->gravity == 0 || (specials->map->has_doom_rules && !body->player))
        return 0;
    contact_list under;
    stoa__find_contacts(specials, stoa_space_of(tick, specials->level), body, position, &under);
    float most = -1;
    for (const sector_contact *at = under.items; at < under.items + under.count; at++) {
        if (!at->on_floor || !(statuses[at->sector].effects & STOA_EFFECT_FRICTION)) continue;
        pair_run own = stoa__look_up(specials->frictions, first_piece(specials->level, at->sector));
        for (; own.first < own.end; own.first++)
            most = fmaxf(most, specials->map->forces[own.first->value].amount);
    }
    return most < 0 ? 0 : most - 1;
}

static void feel_floors(stoa_tick *tick) {
    const stoa_specials *specials = specials_of(tick);
    if (specials->frictions.first == specials->frictions.end) return;
    for (stoa_query query = stoa_each(tick, stoa_body, stoa_position); stoa_next_span(&query);) {
        stoa_body *bodies = stoa_span_write(&query, stoa_body);
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++)
            if (!bodies[i].resting || bodies[i].player)
                bodies[i].added_friction =
                    stoa_specials_added_friction(specials, tick, &bodies[i], &positions[i]);
    }
}

stoa_system_desc stoa_friction_system(const stoa_specials *specials) {
    return (stoa_system_desc){
        .name = "friction",
        .run = feel_floors,
        .context = (void *)specials,
        .reads = {STOA_TYPES(stoa_position, stoa_sector_state, stoa_sector_status)},
        .writes = {STOA_TYPES(stoa_body)},
    };
}
