// The numbers by which Hexen and ZDoom know levels, and the hubs that their clusters make.
#include "campaign/campaign.h"

#include <stoa/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

uint32_t usual_level_number(const char *map) {
    size_t length = strlen(map);
    if (length == 4 && (map[0] | 0x20) == 'e' && (map[2] | 0x20) == 'm' && is_digit(map[1]) &&
        map[1] != '0' && is_digit(map[3]))
        return (uint32_t)(10 * (map[1] - '1') + map[3] - '0');
    bool is_numbered =
        length == 5 && !strncasecmp(map, "MAP", 3) && is_digit(map[3]) && is_digit(map[4]);
    return is_numbered ? (uint32_t)strtoul(map + 3, NULL, 10) : 0;
}

static const char *listed_name(const stoa_packs *packs, const char *map) {
    uint32_t index;
    return stoa_packs_find_map(packs, map, &index, NULL) ? stoa_packs_map(packs, index).name : NULL;
}

const char *campaigns_map_numbered(const campaign_list *all, const stoa_packs *packs,
                                   uint32_t number) {
    for (uint32_t i = all->info.level_count; i--;)
        if (all->info.levels[i].number == number)
            return listed_name(packs, all->info.levels[i].map);
    char names[2][32];
    snprintf(names[0], sizeof *names, "MAP%02u", number);
    snprintf(names[1], sizeof *names, "E%uM%u", number / 10 + 1, number % 10);
    for (int i = 0; i < 2; i++) {
        const stoa_level_info *info = stoa_game_info_level(&all->info, names[i]);
        const char *name = info && info->number ? NULL : listed_name(packs, names[i]);
        if (name) return name;
    }
    return NULL;
}

const char *campaigns_map_of_way(const campaign_list *all, stoa_way_out way) {
    for (uint32_t i = 0; way.warp && i < all->info.level_count; i++)
        if (all->info.levels[i].warp == way.warp) return all->info.levels[i].map;
    return way.map;
}

bool campaigns_make_hubs(campaign_list *all, stoa_error *err) {
    const stoa_game_info *info = &all->info;
    campaign_level *levels = stoa_arena_zeroed(&all->arena, info->level_count, sizeof *levels);
    all->cluster_hubs = stoa_arena_zeroed(&all->arena, info->cluster_count, sizeof(episode));
    if (!levels || !all->cluster_hubs) return stoa_fail_memory(err);
    for (uint32_t i = 0; i < info->cluster_count; i++) {
        episode *hub = &all->cluster_hubs[i];
        *hub = (episode){.levels = levels, .is_hub = info->clusters[i].is_hub};
        for (uint32_t k = 0; hub->is_hub && k < info->level_count; k++)
            if (info->levels[k].cluster == info->clusters[i].number)
                levels[hub->level_count++].location.map = info->levels[k].map;
        levels += hub->level_count;
    }
    return true;
}

const episode *campaigns_hub_of(const campaign_list *all, const char *map) {
    const stoa_level_info *info = stoa_game_info_level(&all->info, map);
    const stoa_cluster_info *cluster =
        info ? stoa_game_info_cluster(&all->info, info->cluster) : NULL;
    const episode *part = cluster && cluster->is_hub
                              ? &all->cluster_hubs[cluster - all->info.clusters]
                              : campaigns_find(all, map).episode;
    return part && part->is_hub ? part : NULL;
}
