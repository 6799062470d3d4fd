// The flags ("cstat") of Build's planes, walls and sprites. Each reader takes those that it uses,
// and the rest are listed.
#include "build_engine/build_map.h"
#include "map/flag_bits.h"

static const flag_names plane_names = {.record = "floor or ceiling",
                                       .meanings = {[7] = "floors and ceilings to see through",
                                                    [8] = "floors and ceilings to see through",
                                                    [10] = "bunches before version 9"}};
static const flag_names wall_names = {.record = "wall", .meanings = {[12] = "turned textures"}};
static const flag_names sprite_names = {.record = "sprite",
                                        .meanings = {[11] = "sprites that keep their own shade"}};

static bool take_bit(uint32_t *flags, int number) {
    return take_bits(flags, 1u << number);
}

// The second bit counts only with the first.
static float take_translucency(uint32_t *flags, int some, int more) {
    bool is_translucent = take_bit(flags, some), is_more_so = take_bit(flags, more);
    return !is_translucent ? 0 : is_more_so ? 2.0f / 3 : 1.0f / 3;
}

build_plane_flags stoa__build_plane_flags(const build_map *build, uint32_t flags) {
    static const float opacities[] = {0, 1, 2.0f / 3, 1.0f / 3};
    build_plane_flags is;
    is.sky = take_bit(&flags, 0);
    is.sloped = take_bit(&flags, 1);
    is.transposed = take_bit(&flags, 2);
    is.half_size = take_bit(&flags, 3);
    is.flipped_x = take_bit(&flags, 4);
    is.flipped_y = take_bit(&flags, 5);
    is.along_wall = take_bit(&flags, 6);
    is.in_bunch = build->version == BUILD_STACKED_VERSION && take_bit(&flags, 10);
    is.opacity = is.in_bunch ? opacities[take_bits(&flags, 3 << 7) >> 7] : 0;
    // Any other plane blocks everything already.
    is.solid_to_bodies = take_bit(&flags, 9);
    is.solid_to_shots = take_bit(&flags, 11);
    stoa__list_flags(build->map, flags, &plane_names);
    return is;
}

build_wall_flags stoa__build_wall_flags(const build_map *build, uint32_t flags) {
    build_wall_flags is;
    is.solid_to_bodies = take_bit(&flags, 0);
    is.borrowing_lower = take_bit(&flags, 1);
    is.realigned = take_bit(&flags, 2);
    is.flipped_x = take_bit(&flags, 3);
    is.masked = take_bit(&flags, 4);
    is.one_way = take_bit(&flags, 5);
    is.solid_to_shots = take_bit(&flags, 6);
    is.translucency = take_translucency(&flags, 7, 9);
    is.flipped_y = take_bit(&flags, 8);
    is.continued_up = build->version == BUILD_STACKED_VERSION && take_bit(&flags, 10);
    // That it continues down, which its floor's bunch says too.
    if (build->version == BUILD_STACKED_VERSION) take_bit(&flags, 11);
    stoa__list_flags(build->map, flags, &wall_names);
    return is;
}

build_sprite_flags stoa__build_sprite_flags(const build_map *build, uint32_t flags) {
    build_sprite_flags is;
    is.solid_to_bodies = take_bit(&flags, 0);
    is.translucency = take_translucency(&flags, 1, 9);
    is.flipped_x = take_bit(&flags, 2);
    is.flipped_y = take_bit(&flags, 3);
    is.on_wall = take_bit(&flags, 4);
    is.on_floor = take_bit(&flags, 5);
    is.one_sided = take_bit(&flags, 6);
    is.centred = take_bit(&flags, 7);
    is.solid_to_shots = take_bit(&flags, 8);
    is.invisible = take_bit(&flags, 15);
    stoa__list_flags(build->map, flags, &sprite_names);
    return is;
}
