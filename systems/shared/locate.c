// Chooses among the places at which portals show a target.
#include <stoa/sight.h>

#include <math.h>

enum {
    MOST_LOOKS = 8
};

// Those that a straight line may reach, nearest first.
typedef struct candidates {
    stoa_apparent_place places[MOST_LOOKS];
    uint32_t count;
} candidates;

static void add_candidate(candidates *list, stoa_apparent_place place) {
    if (!place.is_straight) return;
    if (list->count < MOST_LOOKS)
        list->count++;
    else if (!(place.distance < list->places[MOST_LOOKS - 1].distance))
        return;
    uint32_t at = list->count - 1;
    for (; at && place.distance < list->places[at - 1].distance; at--)
        list->places[at] = list->places[at - 1];
    list->places[at] = place;
}

stoa_apparent_place stoa_locate(stoa_space space, stoa_place eye, stoa_place target, float height) {
    stoa_apparent_place nearest = stoa_appears_directly(space.level, eye, target);
    candidates list;
    list.count = 0;
    add_candidate(&list, nearest);
    stoa_portal_search search = stoa_portals_near(space.level, eye, STOA_PORTAL_SIGHT_RANGE);
    while (stoa_next_portal(&search)) {
        stoa_apparent_place place = stoa_appears_by_route(&search, target);
        add_candidate(&list, place);
        if (place.distance < nearest.distance) nearest = place;
    }
    if (list.count == 1 && nearest.is_straight) return nearest; // Seen or not.
    for (uint32_t i = 0; i < list.count; i++) {
        stoa_sight_result seen =
            stoa_look_toward(space, eye, list.places[i].position, target, height);
        if (seen.low < seen.high) return list.places[i];
    }
    return nearest;
}
