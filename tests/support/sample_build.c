#include "sample_build.h"

enum {
    ACROSS = 16,
    DOWN = -256,
    MAX_WALLS = 2 * SAMPLE_MAX_SECTORS * SAMPLE_MAX_CORNERS,
};

typedef struct wall {
    int x, y, next, sector;
    int look; // Among its sector's, or -1.
} wall;

typedef struct wall_list {
    wall items[MAX_WALLS];
    int count;
} wall_list;

static bool is_there(const sample_sector *sector) {
    return sector->corner_count || sector->box[0] != sector->box[2];
}

static void add_loop(wall_list *walls, const sample_sector *shape, int sector, bool is_hole) {
    const int *box = shape->box;
    const int boxed[4][2] = {
        {box[0], box[1]}, {box[0], box[3]}, {box[2], box[3]}, {box[2], box[1]}};
    int count = shape->corner_count ? shape->corner_count : 4, first = walls->count;
    for (int i = 0; i < count; i++) {
        int k = is_hole ? count - 1 - i : i;
        const int *corner = shape->corner_count ? shape->corners[k] : boxed[k];
        walls->items[walls->count++] =
            (wall){corner[0], corner[1], first + (i + 1) % count, sector, is_hole ? -1 : i};
    }
}

static int twin_of(const sample_build *map, const wall_list *walls, const wall *own) {
    const wall *end = &walls->items[own->next];
    for (int i = 0; i < walls->count; i++) {
        const wall *other = &walls->items[i], *other_end = &walls->items[other->next];
        if (other->sector != own->sector &&
            map->sectors[other->sector].layer == map->sectors[own->sector].layer &&
            other->x == end->x && other->y == end->y && other_end->x == own->x &&
            other_end->y == own->y)
            return i;
    }
    return -1;
}

static void put_plane(sample *to, const sample_plane *plane) {
    sample_put(to, "hhbbbb", plane->tile, 0, plane->shade, plane->palette, plane->pan_x, 0);
}

static void put_wall(sample *to, const sample_build *map, const wall_list *walls, const wall *own) {
    static const sample_sector plain;
    const sample_sector *looks = own->look < 0 ? &plain : &map->sectors[own->sector];
    int twin = twin_of(map, walls, own), k = own->look < 0 ? 0 : own->look;
    sample_put(to, "iihhh", own->x * ACROSS, own->y * -ACROSS, own->next, twin,
               twin < 0 ? -1 : walls->items[twin].sector);
    sample_put(to, "hhhbbbbbb", looks->walls[k].flags, looks->walls[k].tile, 0, 0,
               looks->walls[k].palette, 8, 8, 0, 0);
    sample_put(to, "hhh", looks->walls[k].lotag, 0, -1);
}

static void put_sprite(sample *to, const sample_sprite *sprite) {
    sample_put(to, "iiihh", sprite->at[0] * ACROSS, sprite->at[1] * -ACROSS, sprite->at[2] * DOWN,
               sprite->flags, sprite->tile);
    sample_put(to, "bbbbbbbb", sprite->shade, sprite->palette, 32, 0,
               sprite->repeat[0] ? sprite->repeat[0] : 64,
               sprite->repeat[1] ? sprite->repeat[1] : 64, sprite->offset[0], sprite->offset[1]);
    sample_put(to, "hhhh", sprite->sector, 0, (720 - sprite->yaw) % 360 * 2048 / 360, -1);
    sample_put(to, "hhhhhh", sprite->velocity[0], sprite->velocity[1], sprite->velocity[2],
               sprite->lotag, sprite->hitag, -1);
}

sample sample_build_of(stoa_arena *arena, const sample_build *map) {
    int sectors = 0, sprites = 0;
    while (sectors < SAMPLE_MAX_SECTORS && is_there(&map->sectors[sectors])) sectors++;
    while (sprites < SAMPLE_MAX_SPRITES && map->sprites[sprites].tile) sprites++;
    sample file = {.arena = arena};
    sample_put(&file, "iiiihhh", map->version ? map->version : 7, 32 * ACROSS, -64 * ACROSS, 0, 0,
               0, sectors);
    wall_list walls = {.count = 0};
    for (int i = 0; i < sectors; i++) {
        const sample_sector *sector = &map->sectors[i];
        int first = walls.count;
        add_loop(&walls, sector, i, false);
        for (int k = 1; k < sectors && !i; k++)
            if (map->sectors[k].is_island) add_loop(&walls, &map->sectors[k], 0, true);
        sample_put(&file, "hhiihh", first, walls.count - first, sector->ceiling.z * DOWN,
                   sector->floor.z * DOWN, sector->ceiling.flags, sector->floor.flags);
        put_plane(&file, &sector->ceiling);
        put_plane(&file, &sector->floor);
        sample_put(&file, "bbhhh", sector->visibility, 0, sector->lotag, sector->hitag, -1);
    }
    sample_put(&file, "h", walls.count);
    for (int i = 0; i < walls.count; i++) put_wall(&file, map, &walls, &walls.items[i]);
    sample_put(&file, "h", sprites);
    for (int i = 0; i < sprites; i++) put_sprite(&file, &map->sprites[i]);
    return file;
}

sample sample_build_works(stoa_arena *arena) {
    static const sample_build works =
        {.version = 9,
         .sectors =
             {{.box = {0, 0, 512, 512}, .ceiling.z = 128, .walls[0] = {.tile = 134, .lotag = 5}},
              {.box = {96, 32, 104, 96},
               .is_island = true,
               .floor.z = 128,
               .ceiling.z = 128,
               .lotag = 23},
              {.box = {128, 32, 192, 96},
               .is_island = true,
               .floor.z = 32,
               .ceiling.z = 128,
               .lotag = 17},
              {.box = {224, 32, 288, 96}, .is_island = true, .lotag = 29, .hitag = 3},
              {.box = {128, 384, 192, 416}, .is_island = true, .floor.z = 8, .ceiling.z = 128},
              {.box = {320, 32, 384, 96}, .is_island = true, .ceiling.z = 128, .lotag = 1},
              {.box = {1320, 32, 1384, 96}, .ceiling.z = 128, .lotag = 2},
              {.box = {416, 32, 480, 96},
               .is_island = true,
               .floor.flags = 0x680,
               .ceiling.z = 128},
              {.box = {416, 32, 480, 96}, .layer = 1, .floor.z = -128, .ceiling.flags = 0x400},
              {.box = {32, 160, 96, 224}, .is_island = true, .floor.z = 8, .ceiling.z = 128}},
         .sprites = {{.tile = 1, .lotag = 11, .hitag = 1, .sector = 1, .at = {100, 36}},
                     {.tile = 4, .lotag = 5, .sector = 1, .at = {100, 64}},
                     {.tile = 2, .lotag = 6, .sector = 2, .at = {160, 64}},
                     {.tile = 3, .lotag = 6, .hitag = 1, .at = {32, 32}},
                     {.tile = 1, .lotag = 8, .hitag = 2, .sector = 3, .at = {256, 64}, .shade = 20},
                     {.tile = 1, .lotag = 6, .hitag = 4, .sector = 4, .at = {160, 400}},
                     {.tile = 6, .lotag = 0, .hitag = 1, .at = {400, 400}},
                     {.tile = 6, .lotag = 1, .at = {400, 200}},
                     {.tile = 6, .lotag = 2, .at = {150, 300}},
                     {.tile = 1, .lotag = 7, .hitag = 9, .sector = 5, .at = {350, 64}},
                     {.tile = 1, .lotag = 7, .hitag = 9, .sector = 6, .at = {1350, 64}},
                     {.tile = 1, .lotag = 0, .hitag = 8, .sector = 9, .at = {64, 192}},
                     {.tile = 1, .lotag = 1, .hitag = 8, .sector = 9, .at = {64, 192}},
                     {.tile = 130, .lotag = 5, .at = {1, 96, 32}, .flags = 0x191, .palette = 21},
                     {.tile = 499, .hitag = 7, .at = {1, 300, 32}, .flags = 0x10},
                     {.tile = 621, .lotag = 7, .at = {500, 500, 100}, .yaw = 225}}};
    return sample_build_of(arena, &works);
}
