// The status bar's ticker: how each player's face takes what happens.
#include <stoa/components.h>
#include <stoa/components/game.h>
#include <stoa/hud.h>
#include <stoa/trig.h>

#include <math.h>

enum {
    GLANCE_TICKS = 17,
    PAIN_TICKS = 35,
    GRIN_TICKS = 70,
    FRENZY_TICKS = 70, // Of firing, before it shows.
    HEAVY_BLOW = 20,   // Hit points.
};

static void express(stoa_face *face, stoa_expression expression, uint32_t ticks) {
    bool turns_back = face->expression == STOA_FACE_RIGHT && expression == STOA_FACE_LEFT;
    if (expression < face->expression && !turns_back) return;
    face->expression = expression;
    face->ticks_left = ticks;
}

static stoa_expression pained_by(const stoa_tick *tick, const stoa_wound *wound) {
    if (wound->points > HEAVY_BLOW) return STOA_FACE_SHOCKED;
    const stoa_position *own = stoa_read(tick, wound->to, stoa_position);
    const stoa_position *other = stoa_read(tick, wound->from, stoa_position);
    const stoa_orientation *facing = stoa_read(tick, wound->to, stoa_orientation);
    if (!own || !other || !facing || own == other) return STOA_FACE_FIERCE;
    double bearing = stoa_atan2(other->at.y - own->at.y, other->at.x - own->at.x);
    double to_left = remainder(bearing - facing->yaw, 360);
    return fabs(to_left) < 45 ? STOA_FACE_FIERCE : to_left > 0 ? STOA_FACE_LEFT : STOA_FACE_RIGHT;
}

static void pass_time(stoa_tick *tick, stoa_face *face, bool fires) {
    if (face->ticks_left) face->ticks_left--;
    if (!face->ticks_left) {
        face->expression = STOA_FACE_CALM;
        face->glance = stoa_random_below(stoa_tick_random(tick), 3);
        face->ticks_left = GLANCE_TICKS;
    }
    face->firing = fires ? face->firing + 1 : 0;
    if (face->firing >= FRENZY_TICKS) express(face, STOA_FACE_FIERCE, 1);
}

static void run(stoa_tick *tick) {
    size_t count;
    const stoa_input *inputs = stoa_read_all(tick, stoa_input, &count);
    for (stoa_query query = stoa_each(tick, stoa_player); stoa_next_span(&query);) {
        const stoa_player *players = stoa_span_read(&query, stoa_player);
        for (size_t i = 0; i < query.count; i++) {
            stoa_face *face = stoa_write(tick, query.ids[i], stoa_face);
            if (face)
                pass_time(tick, face, players[i].slot < count && inputs[players[i].slot].fire);
            else
                stoa_add(tick, query.ids[i], stoa_face, .glance = 1, .ticks_left = GLANCE_TICKS);
        }
    }
    const stoa_wound *wounds = stoa_events(tick, stoa_wound, &count);
    for (size_t i = 0; i < count; i++) {
        stoa_face *face = stoa_write(tick, wounds[i].to, stoa_face);
        if (face) express(face, pained_by(tick, &wounds[i]), PAIN_TICKS);
    }
    const stoa_pickup *pickups = stoa_events(tick, stoa_pickup, &count);
    for (size_t i = 0; i < count; i++) {
        stoa_face *face = stoa_write(tick, pickups[i].taker, stoa_face);
        if (face && pickups[i].new_weapon) express(face, STOA_FACE_GRIN, GRIN_TICKS);
    }
}

static bool in_level(const stoa_tick *tick) {
    return stoa_read_singleton(tick, stoa_game)->state == STOA_STATE_LEVEL;
}

stoa_system_desc stoa_status_bar_system(void) {
    return (stoa_system_desc){
        .name = "status_bar",
        .run = run,
        .when = in_level,
        .reads = {STOA_TYPES(stoa_game, stoa_player, stoa_position, stoa_orientation, stoa_wound,
                             stoa_pickup)},
        .writes = {STOA_TYPES(stoa_face)},
    };
}
