#include <stoa/array.h>
#include <stoa/private/art.h>
#include <stoa/private/catalog.h>
#include <stoa/text.h>

#include <stdlib.h>
#include <string.h>

typedef struct entry {
    const char *name;
    const stoa_sprite_pose *pose;
    stoa_model *model;
    uint32_t *users; // Of a model that has been lent to another catalog, or NULL.
    bool is_placeholder;
} entry;

// Asset n is entries[n - 1].
typedef struct asset_table {
    entry *entries;
    uint32_t count, capacity;
} asset_table;

struct stoa_catalog {
    stoa_catalog_desc desc;
    asset_table poses, models;
    stoa_catalog *lender;
    stoa_arena names;
};

static entry shelf_get(const asset_table *from, uint32_t number) {
    return number - 1 < from->count ? from->entries[number - 1] : (entry){0};
}

static bool shelf_find(const asset_table *from, const char *name, uint32_t *number) {
    *number = 0;
    for (uint32_t i = 0; i < from->count && !*number; i++)
        if (stoa_same_name(from->entries[i].name, name)) *number = i + 1;
    return *number || !*name;
}

static bool shelf_add(stoa_catalog *catalog, asset_table *to, entry item, uint32_t *number) {
    if (!stoa__reserve(&to->entries, &to->capacity, to->count + 1, sizeof item)) return false;
    item.name = stoa_arena_print(&catalog->names, "%s", item.name);
    if (!item.name) return false;
    to->entries[to->count++] = item;
    *number = to->count;
    return true;
}

static void warn(const stoa_catalog *catalog, const stoa_error *why) {
    if (catalog->desc.warn) catalog->desc.warn(catalog->desc.context, why);
}

stoa_catalog *stoa_catalog_create(const stoa_catalog_desc *desc, stoa_error *err) {
    stoa_catalog *catalog = calloc(1, sizeof *catalog);
    if (catalog)
        catalog->desc = *desc;
    else
        stoa_fail_memory(err);
    return catalog;
}

static void release_model(entry item) {
    if (item.users && --*item.users) return;
    stoa_model_destroy(item.model);
    free(item.users);
}

void stoa_catalog_destroy(stoa_catalog *catalog) {
    if (!catalog) return;
    for (uint32_t i = 0; i < catalog->models.count; i++) release_model(catalog->models.entries[i]);
    free(catalog->models.entries);
    free(catalog->poses.entries);
    stoa_arena_release(&catalog->names);
    free(catalog);
}

bool stoa_catalog_add_pose(stoa_catalog *catalog, const char *name, const stoa_sprite_pose *pose,
                           uint32_t *number) {
    return shelf_find(&catalog->poses, name, number) ||
           shelf_add(catalog, &catalog->poses, (entry){.name = name, .pose = pose}, number);
}

bool stoa_catalog_find_pose(stoa_catalog *catalog, const char *name, uint32_t *number) {
    if (shelf_find(&catalog->poses, name, number)) return true;
    stoa_error err;
    const stoa_sprite_pose *pose = stoa_art_pose(catalog->desc.art, name, &err);
    if (!pose) {
        stoa_fail_in(&err, "pose %s (a sprite and a frame letter)", name);
        warn(catalog, &err);
        pose = stoa_art_placeholder_pose(catalog->desc.art);
    } else if (stoa_art_pose_damage(pose)) {
        stoa_fail(&err, STOA_ERR_BAD_DATA, "%s", stoa_art_pose_damage(pose));
        warn(catalog, &err);
    }
    return shelf_add(catalog, &catalog->poses, (entry){.name = name, .pose = pose}, number);
}

static bool read_from_packs(void *packs, const char *path, stoa_arena *arena, const void **bytes,
                            size_t *size, stoa_error *err) {
    stoa_pack_file file;
    if (!stoa_packs_read(packs, path, arena, &file, err)) return false;
    *bytes = file.data;
    *size = file.size;
    return true;
}

void stoa_catalog_borrow_models(stoa_catalog *catalog, stoa_catalog *lender) {
    catalog->lender = lender;
}

// The entry has no model if the lender lacks it. A broken one is read again, to learn why.
static entry borrow_model(stoa_catalog *lender, const char *path) {
    uint32_t number;
    if (!lender || !shelf_find(&lender->models, path, &number)) return (entry){0};
    entry *lent = &lender->models.entries[number - 1];
    if (lent->is_placeholder) return (entry){0};
    if (!lent->users) {
        if (!(lent->users = malloc(sizeof *lent->users))) return (entry){0};
        *lent->users = 1;
    }
    ++*lent->users;
    return (entry){.name = path, .model = lent->model, .users = lent->users};
}

// The entry has no model if there is no memory.
static entry load_model(const stoa_catalog *catalog, const char *path) {
    stoa_model_desc desc = {
        .path = path, .read = read_from_packs, .context = catalog->desc.packs, .height = 1};
    stoa_error err;
    stoa_model *model = stoa_model_load(&desc, &err);
    if (model) return (entry){.name = path, .model = model};
    warn(catalog, &err);
    return (entry){
        .name = path, .model = stoa_model_placeholder(desc.height, NULL), .is_placeholder = true};
}

bool stoa_catalog_find_model(stoa_catalog *catalog, const char *path, uint32_t *number) {
    if (shelf_find(&catalog->models, path, number)) return true;
    entry item = borrow_model(catalog->lender, path);
    if (!item.model) item = load_model(catalog, path);
    if (!item.model) return false;
    for (uint32_t i = 0; i < item.model->warning_count; i++) {
        stoa_error err;
        stoa_fail(&err, STOA_ERR_NOT_FOUND, "%s", item.model->warnings[i]);
        warn(catalog, &err);
    }
    if (shelf_add(catalog, &catalog->models, item, number)) return true;
    release_model(item);
    return false;
}

const stoa_sprite_pose *stoa_catalog_pose(const stoa_catalog *catalog, uint32_t number) {
    return shelf_get(&catalog->poses, number).pose;
}

const stoa_model *stoa_catalog_model(const stoa_catalog *catalog, uint32_t number) {
    return shelf_get(&catalog->models, number).model;
}

void stoa_catalog_list_unsupported(const stoa_catalog *catalog, stoa_map *map) {
    for (uint32_t i = 0; i < catalog->models.count; i++) {
        const entry *item = &catalog->models.entries[i];
        for (uint32_t k = 0; k < item->model->unsupported_count; k++)
            stoa_map_unsupported(map, "%s in %s", item->model->unsupported[k], item->name);
    }
}

static const char *name_pose(void *context, uint32_t number) {
    return shelf_get(&((stoa_catalog *)context)->poses, number).name;
}

static const char *name_model(void *context, uint32_t number) {
    return shelf_get(&((stoa_catalog *)context)->models, number).name;
}

static bool find_pose(void *context, const char *name, uint32_t *number) {
    return stoa_catalog_find_pose(context, name, number);
}

static bool find_model(void *context, const char *name, uint32_t *number) {
    return stoa_catalog_find_model(context, name, number);
}

bool stoa_catalog_attach(stoa_catalog *catalog, stoa_world *world, stoa_error *err) {
    stoa_asset_kind poses = {
        .kind = "pose", .name_of = name_pose, .find = find_pose, .context = catalog};
    stoa_asset_kind models = {
        .kind = "model", .name_of = name_model, .find = find_model, .context = catalog};
    return stoa_world_add_asset_kind(world, &poses, err) &&
           stoa_world_add_asset_kind(world, &models, err);
}
