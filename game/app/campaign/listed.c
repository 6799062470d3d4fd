#include "campaign/kinds.h"

#include <stoa/components.h>
#include <stoa/private/text.h>
#include <stoa/widgets.h>

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool open_level(stoa_session *game, const stoa_save *save, stoa_error *err) {
    (void)save;
    uint32_t index = 0;
    return content_find_map(&game->stack, game->start.map, &index, err) &&
           session_enter_map(game, index, err);
}

// The default map may be one that a later map of its name hides.
static bool has_level(const stoa_session *other, const stoa_scenario *start,
                      const stoa_save *save) {
    (void)save;
    uint32_t index;
    return stoa_packs_find_map(other->stack.packs, start->map, &index, NULL) &&
           index == other->shared->index && !strcmp(start->campaign, other->start.campaign);
}

// Copies the texts, as the list outlives the packs.
static bool add_offer(offer_list *offers, offer game, offered_episode *episodes) {
    if (offers->count == sizeof offers->items / sizeof *offers->items) return true;
    stoa_arena *arena = &offers->arena;
    bool copied = (game.title = stoa_arena_print(arena, "%s", game.title));
    for (offered_episode *part = episodes; copied && part < episodes + game.episode_count; part++)
        copied =
            (part->title = stoa_arena_print(arena, "%s", *part->title ? part->title : part->map)) &&
            (part->map = stoa_arena_print(arena, "%s", part->map));
    game.episodes = episodes;
    game.menu = &listed_campaigns.menu;
    if (copied) offers->items[offers->count++] = game;
    return copied;
}

static bool is_wanted(const registry *modules, const campaign_def *campaign) {
    FOR_EACH_MODULE (module, modules) {
        const char *const *paths = module->stoa_campaigns;
        for (size_t i = 0; i < sizeof module->stoa_campaigns / sizeof *paths && paths[i]; i++)
            if (stoa_same_name(paths[i], campaign->path)) return true;
    }
    return !campaign->built_in;
}

// With no --iwad, a campaign may bring its own base pack.
static bool is_playable(const options *given, const content *stack, const campaign_def *campaign,
                        stoa_arena *arena) {
    uint32_t index;
    if (!is_wanted(given->modules, campaign)) return false;
    if (*campaign->base && !given->iwad) return stoa_packs_find_base(campaign->base, arena, NULL);
    return stoa_packs_find_map(stack->packs, campaign->episodes->levels->location.map, &index,
                               NULL);
}

static bool offer_campaign(const options *given, const campaign_def *campaign, offer_list *offers) {
    offer game = {.title = campaign->title,
                  .start.tour = campaign->tour,
                  .episode_count = campaign->episode_count};
    if (!given->iwad) snprintf(game.start.base, sizeof game.start.base, "%s", campaign->base);
    if (given->iwad && *campaign->base && !strcasestr(given->iwad, campaign->base))
        game.title = basename(given->iwad);
    offered_episode *episodes =
        stoa_arena_take(&offers->arena, campaign->episode_count, sizeof *episodes);
    for (uint32_t i = 0; episodes && i < campaign->episode_count; i++)
        episodes[i] = (offered_episode){.title = campaign->episodes[i].title,
                                        .map = campaign->episodes[i].levels->location.map};
    return episodes && add_offer(offers, game, episodes);
}

// The list outlives the art. NULL for none, and for want of memory.
static const stoa_texture *copy_picture(stoa_arena *arena, const stoa_texture *picture) {
    stoa_texture *copy = picture ? stoa_arena_copy(arena, picture, 1, sizeof *picture) : NULL;
    if (!copy) return NULL;
    copy->texels = stoa_arena_copy(arena, picture->texels, (size_t)picture->width * picture->stride,
                                   sizeof *picture->texels);
    copy->visible =
        stoa_arena_copy(arena, picture->visible, picture->width, sizeof *picture->visible);
    copy->smaller = copy_picture(arena, picture->smaller);
    return copy->texels && copy->visible ? copy : NULL;
}

// As in UMAPINFO, pictures show only if each has one.
static uint32_t list_episodes(const content *stack, stoa_arena *arena, offered_episode *episodes) {
    const stoa_game_info *info = &stack->campaigns.info;
    uint32_t count = 0, pictures = 0, index;
    for (const stoa_episode_info *at = info->episodes; at < info->episodes + info->episode_count;
         at++) {
        if (at->is_optional && !stoa_packs_find_map(stack->packs, at->map, &index, NULL)) continue;
        const stoa_texture *picture =
            at->picture ? stoa_find_picture(stack->art, "%s", at->picture) : NULL;
        episodes[count] =
            (offered_episode){.title = campaign_text(info, stoa_or_empty(at->title)),
                              .map = at->map,
                              .picture = copy_picture(arena, picture),
                              .shortcut = (uint32_t)tolower((uint8_t)*stoa_or_empty(at->key)),
                              .skips_skill = at->skips_skill};
        pictures += episodes[count++].picture != NULL;
    }
    for (uint32_t i = 0; pictures < count && i < count; i++) episodes[i].picture = NULL;
    return count;
}

// The episodes of MAPINFO, or else the last pack with maps, unless a campaign file speaks for it.
static bool offer_pack(const content *stack, offer_list *offers) {
    const stoa_game_info *info = &stack->campaigns.info;
    uint32_t index;
    if (!content_find_map(stack, "", &index, &(stoa_error){0})) return true;
    stoa_map_listing first = stoa_packs_map(stack->packs, index);
    const campaign_def *campaign = campaigns_find(&stack->campaigns, first.name).campaign;
    bool is_described = info->episode_count || info->clears_episodes;
    if (campaign && (!*campaign->base || (first.pack < stack->first_module && !is_described)))
        return true;
    const char *comma = strrchr(stack->names, ',');
    offered_episode *episodes =
        stoa_arena_take(&offers->arena, info->episode_count + 1, sizeof *episodes);
    if (!episodes) return false;
    offer game = {.title = comma ? comma + 2 : stack->names,
                  .episode_count = list_episodes(stack, &offers->arena, episodes)};
    if (!game.episode_count)
        episodes[game.episode_count++] = (offered_episode){.title = "", .map = first.name};
    return add_offer(offers, game, episodes);
}

// A pack's own campaigns come first, and tours last.
static int rank(const campaign_def *campaign) {
    return campaign->tour ? 2 : *campaign->base ? 1 : 0;
}

bool offer_listed_campaigns(const options *given, const content *stack, offer_list *offers,
                            stoa_error *err) {
    const campaign_list *all = &stack->campaigns;
    bool added = offer_pack(stack, offers);
    for (int wanted = 0; wanted <= 2; wanted++)
        for (const campaign_def *campaign = all->campaigns; campaign < all->campaigns + all->count;
             campaign++)
            if (added && rank(campaign) == wanted &&
                is_playable(given, stack, campaign, &offers->arena) &&
                !(*campaign->base && all->info.clears_episodes))
                added = offer_campaign(given, campaign, offers);
    return added || stoa_fail_memory(err);
}

const stoa_campaign_kind listed_campaigns = {
    .name = "",
    .open_level = open_level,
    .has_level = has_level,
    .carried = {STOA_TYPES(stoa_health, stoa_armor, stoa_inventory)},
};
