#include "content.h"

#include "cli/outputs.h"

#include <stoa/digest.h>
#include <stoa/private/art.h>
#include <stoa/private/file.h>
#include <stoa/private/packs.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// That the art may have decoded, and still serve another level. They take up to about 60 MB.
#define MOST_HANDED_TEXELS (16u << 20)

// The names reach other machines, in saves and over the network, so no folder above may show.
static void note_name(content *stack, const char *path) {
    size_t length = strlen(path);
    while (length && path[length - 1] == '/') length--;
    const char *slash = memrchr(path, '/', length);
    size_t used = strlen(stack->names);
    snprintf(stack->names + used, sizeof stack->names - used, "%s%s", used ? ", " : "",
             slash ? slash + 1 : path);
}

// NULL leaves it to the game.
static const char *chosen_base(const options *given, const stoa_scenario *start) {
    return given->iwad ? given->iwad : *start->base ? start->base : NULL;
}

// It changes with the base pack that a scenario leads to. A missing one is an error only if chosen.
static uint64_t base_stamp(const options *given, const stoa_scenario *start) {
    const char *chosen = chosen_base(given, start);
    const char *name = chosen ? chosen : start->tour ? NULL : given->modules->base_pack;
    if (!name) return 0;
    stoa_arena scratch = {0};
    const char *path = stoa_packs_find_base(name, &scratch, NULL);
    uint64_t stamp = stoa_name_digest(path ? stoa_file_stamp(path) : !chosen, name);
    stoa_arena_release(&scratch);
    return stamp;
}

static bool add_base(content *stack, const char *chosen, const char *usual, stoa_error *err) {
    const char *name = chosen ? chosen : usual;
    if (!name) return true;
    if (stoa_packs_add_base(stack->packs, name, err)) {
        stack->base = stoa_packs_count(stack->packs) - 1;
        note_name(stack, name);
        return true;
    }
    return stack->lacks_base = !chosen && err->code == STOA_ERR_NOT_FOUND;
}

static bool add_module_pack(content *stack, const stoa_module *module, stoa_error *err) {
    size_t count = 0;
    while (module->pack && module->pack[count].path) count++;
    if (!count) return true;
    stoa_pack_file *files = calloc(count, sizeof *files);
    if (!files) return stoa_fail_memory(err);
    for (size_t i = 0; i < count; i++)
        files[i] =
            (stoa_pack_file){module->pack[i].path, module->pack[i].bytes, module->pack[i].size};
    bool added = stoa_packs_add_memory(stack->packs, module->name, files, count, err);
    free(files);
    note_name(stack, module->name);
    return added;
}

static bool add_built_in_pack(content *stack, stoa_error *err) {
    const stoa_embedded_file *lists[STOA_MAX_MODULES];
    size_t count = 0;
    FOR_EACH_MODULE (module, stack->modules) {
        if (module->stock_pack) lists[count++] = module->stock_pack;
    }
    return stoa_packs_add_built_in_with(stack->packs, lists, count, err);
}

static bool read_art_and_campaigns(content *stack, stoa_error *err) {
    if (!(stack->art_users = malloc(sizeof *stack->art_users))) return stoa_fail_memory(err);
    *stack->art_users = 1;
    stack->art = stoa_art_create(stack->packs, err);
    return stack->art && campaigns_load(&stack->campaigns, stack->packs, stack->art,
                                        stack->modules->tour_formerly, err);
}

bool content_open(content *stack, const options *given, const stoa_scenario *start,
                  stoa_error *err) {
    *stack = (content){.shared = calloc(1, sizeof *stack->shared),
                       .modules = given->modules,
                       .base = STOA_NONE,
                       .base_stamp = base_stamp(given, start),
                       .advice = given->modules->base_pack_advice};
    if (!stack->shared) return stoa_fail_memory(err);
    stack->shared->users = 1;
    if (!(stack->packs = stoa_packs_create(err)) || !add_built_in_pack(stack, err)) return false;
    const char *base = chosen_base(given, start);
    // A save or a demo may name a base pack that the command line does not.
    if (base && !given->iwad && !check_base_is_spared(given, base, err)) return false;
    if ((base || !start->tour) && !add_base(stack, base, given->modules->base_pack, err))
        return false;
    stack->first_module = stoa_packs_count(stack->packs);
    FOR_EACH_MODULE (module, given->modules) {
        if (!add_module_pack(stack, module, err)) return false;
    }
    stack->first_file = stoa_packs_count(stack->packs);
    for (uint32_t i = 0; i < given->files.count; i++) {
        if (!stoa_packs_add(stack->packs, given->files.words[i], err)) return false;
        note_name(stack, given->files.words[i]);
    }
    if (!stack->names[0]) note_name(stack, "only the built-in pack");
    return read_art_and_campaigns(stack, err);
}

bool content_is_current(const content *stack, const options *given, const stoa_scenario *start) {
    return stack->base_stamp == base_stamp(given, start) &&
           stoa_packs_disk_stamp(stack->packs) == stoa_packs_opening_stamp(stack->packs);
}

void content_share(content *stack, const content *other) {
    *stack = *other;
    stack->shared->users++;
    ++*stack->art_users;
}

static void leave_art(content *stack) {
    if (stack->art_users && !--*stack->art_users) {
        stoa_arena_release(&stack->campaigns.arena);
        stoa_art_destroy(stack->art);
        free(stack->art_users);
    }
    stack->campaigns = (campaign_list){0};
    stack->art = NULL;
    stack->art_users = NULL;
}

bool content_shed_art(content *stack, stoa_error *err) {
    if (stoa_art_decoded_texels(stack->art) <= MOST_HANDED_TEXELS) return true;
    leave_art(stack);
    return read_art_and_campaigns(stack, err);
}

const stoa_actor_files *content_actor_files(const content *stack, stoa_error *err) {
    stoa_actor_files *files = &stack->shared->actor_files;
    return files->count || stoa_actor_files_read(files, stack->packs, err) ? files : NULL;
}

void content_close(content *stack) {
    leave_art(stack);
    if (stack->shared && !--stack->shared->users) {
        stoa_actor_files_release(&stack->shared->actor_files);
        stoa_packs_destroy(stack->packs);
        free(stack->shared);
    }
    *stack = (content){0};
}

// Where a game's own campaign begins, if that is in this pack.
static bool find_campaign_start(const content *stack, uint32_t pack, uint32_t *index) {
    const campaign_list *all = &stack->campaigns;
    for (uint32_t i = 0; i < all->count; i++) {
        const char *first = all->campaigns[i].episodes->levels->location.map;
        if (!all->campaigns[i].built_in && stoa_packs_find_map(stack->packs, first, index, NULL) &&
            stoa_packs_map(stack->packs, *index).pack == pack)
            return true;
    }
    return false;
}

bool content_find_map(const content *stack, const char *name, uint32_t *index, stoa_error *err) {
    if (*name) {
        if (stoa_packs_find_map(stack->packs, name, index, err)) return true;
        return stack->lacks_base &&
               stoa_fail(err, err->code, "%s. %s", err->message, stack->advice);
    }
    uint32_t count = stoa_packs_map_count(stack->packs);
    uint32_t last_pack = count ? stoa_packs_map(stack->packs, count - 1).pack : 0;
    if (!count && stack->lacks_base) return stoa_fail(err, STOA_ERR_NOT_FOUND, "%s", stack->advice);
    if (!count || (stack->base != STOA_NONE && last_pack < stack->base))
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no map in %s", stack->names);
    if (find_campaign_start(stack, last_pack, index)) return true;
    *index = 0;
    while (stoa_packs_map(stack->packs, *index).pack != last_pack) ++*index;
    return true;
}
