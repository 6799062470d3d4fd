// All that a module's systems, actions and HUD layers usually need, in one include.
#pragma once

#include <stoa/app.h>
#include <stoa/components.h>
#include <stoa/list.h>
#include <stoa/names.h>
#include <stoa/navigation.h>
#include <stoa/perception.h>
#include <stoa/random.h>
#include <stoa/scope_players.h>
#include <stoa/scope_space.h>
#include <stoa/sight.h>
#include <stoa/sounds.h>
#include <stoa/vector_math.h>
#include <stoa/widgets.h>
