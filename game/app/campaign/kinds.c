#include "campaign/kinds.h"

#include <stdio.h>

const stoa_campaign_kind *campaign_kind_named(const registry *modules, const char *name,
                                              stoa_error *err) {
    const stoa_campaign_kind *kind =
        *name ? entry_named(&modules->campaign_kinds, name) : &listed_campaigns;
    if (!kind)
        stoa_fail(err, STOA_ERR_UNSUPPORTED, "this %s has no campaign of the kind \"%s\"",
                  modules->title, name);
    return kind;
}

bool list_offers(const options *given, const content *stack, offer_list *offers, stoa_error *err) {
    const entry_list *kinds = &given->modules->campaign_kinds;
    for (uint32_t i = 0; i < kinds->count; i++) {
        const stoa_campaign_kind *kind = kinds->items[i];
        if (!kind->menu.title || (kind->needs_base_pack && stack->lacks_base)) continue;
        offer game = {kind->menu.title, .episode_count = 1, .menu = &kind->menu};
        snprintf(game.start.kind, sizeof game.start.kind, "%s", kind->name);
        offered_episode whole = {.title = "", .map = *kind->maps};
        if (!(game.episodes = stoa_arena_copy(&offers->arena, &whole, 1, sizeof whole)))
            return stoa_fail_memory(err);
        offers->items[offers->count++] = game;
    }
    return offer_listed_campaigns(given, stack, offers, err);
}
