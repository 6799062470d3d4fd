#pragma once

#include <stoa/catalog.h>

// Gives the entity of a map's thing the look that the map asks for: a decoration's sprite or decal,
// or changes to an actor's own sprite.
bool stoa__show_thing(stoa_world *world, stoa_catalog *catalog, stoa_map *map,
                      const stoa_map_art *art, const stoa_thing *thing, stoa_entity entity,
                      stoa_error *err);
