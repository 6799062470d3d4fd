// Every component that comes with Stoa.
#pragma once

// Each file that sees a declaration holds a copy of its field list, which the loader must relocate.
// Stoa's own hundreds of files use the one in components.c instead.
#ifdef STOA__BORROWS_COMPONENTS
#include <stoa/component.h>
#pragma push_macro("STOA__DECLARE")
#undef STOA__DECLARE
#define STOA__DECLARE(T, ...) extern const stoa_type T##_reflection
#endif

#include <stoa/components/actor.h>
#include <stoa/components/animation.h>
#include <stoa/components/attack.h>
#include <stoa/components/body.h>
#include <stoa/components/camera.h>
#include <stoa/components/cycles.h>
#include <stoa/components/decal.h>
#include <stoa/components/emitter.h>
#include <stoa/components/face.h>
#include <stoa/components/finale.h>
#include <stoa/components/game.h>
#include <stoa/components/health.h>
#include <stoa/components/input.h>
#include <stoa/components/intermission.h>
#include <stoa/components/inventory.h>
#include <stoa/components/item.h>
#include <stoa/components/level_events.h>
#include <stoa/components/light.h>
#include <stoa/components/message.h>
#include <stoa/components/model.h>
#include <stoa/components/monitor.h>
#include <stoa/components/monster.h>
#include <stoa/components/mover.h>
#include <stoa/components/net_player.h>
#include <stoa/components/orientation.h>
#include <stoa/components/parent.h>
#include <stoa/components/path_follower.h>
#include <stoa/components/platform.h>
#include <stoa/components/player.h>
#include <stoa/components/position.h>
#include <stoa/components/sector.h>
#include <stoa/components/sound.h>
#include <stoa/components/spin.h>
#include <stoa/components/sprite.h>
#include <stoa/components/tally.h>
#include <stoa/components/thing_name.h>
#include <stoa/components/triggers.h>
#include <stoa/components/velocity.h>
#include <stoa/components/view_model.h>
#include <stoa/components/voodoo_doll.h>
#include <stoa/components/wall_mover.h>
#include <stoa/components/weapon_state.h>
#include <stoa/linkage.h>
#include <stoa/world.h>

#ifdef STOA__BORROWS_COMPONENTS
#pragma pop_macro("STOA__DECLARE")
#endif

STOA_BEGIN_DECLS

// Makes known to a world those that a level or an actor may name in YAML, whether or not a system
// declares them. The others come with the systems that use them.
bool stoa_register_components(stoa_world *world, stoa_error *err);

STOA_END_DECLS
