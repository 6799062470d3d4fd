#include "build_engine/duke/switches.h"

#include <stoa/trigger.h>

#include <stddef.h>

enum {
    DIAL_TILES = 4,
    RED_PALETTE = 21,
    YELLOW_PALETTE = 23,
};

static const duke_switch switches[] = {
    {130, SWITCH_CARD},   {132, SWITCH_PLAIN},        {134, SWITCH_PLAIN},
    {136, SWITCH_PLAIN},  {138, SWITCH_PLAIN},        {140, SWITCH_PLAIN},
    {142, SWITCH_EXIT},   {146, SWITCH_DIAL},         {162, SWITCH_COMBINATION},
    {164, SWITCH_PLAIN},  {166, SWITCH_COMBINATION},  {168, SWITCH_PLAIN},
    {170, SWITCH_CARD},   {712, SWITCH_PLAIN},        {860, SWITCH_PLAIN},
    {862, SWITCH_PLAIN},  {864, SWITCH_PLAIN},        {1111, SWITCH_PLAIN},
    {1122, SWITCH_PLAIN}, {1142, SWITCH_COMBINATION},
};

const duke_switch *stoa__duke_switch(uint16_t tile) {
    for (const duke_switch *at = switches; at < switches + sizeof switches / sizeof *at; at++)
        if (tile >= at->tile && tile - at->tile < (at->kind == SWITCH_DIAL ? DIAL_TILES : 2))
            return at;
    return NULL;
}

uint32_t stoa__duke_card(uint8_t palette) {
    return palette == RED_PALETTE      ? STOA_LOCK_RED_CARD
           : palette == YELLOW_PALETTE ? STOA_LOCK_YELLOW_CARD
                                       : STOA_LOCK_BLUE_CARD;
}
