// Monsters and lights that wait to be activated. Other things are left as they are.
#pragma once

#include <stoa/rules.h>

void stoa__deactivate(stoa_scope *scope, const stoa_rules *rules, stoa_entity entity);
void stoa__activate(stoa_scope *scope, const stoa_rules *rules, stoa_entity entity);
