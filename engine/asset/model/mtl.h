// The material libraries of an OBJ file. assimp's own reader misreads the options of textures.
#pragma once

#include "import.h"

typedef STOA_ARRAY(struct mtl_material) mtl_library;

// Reads every library that an OBJ names. One that is missing gets a warning. The caller frees the
// items, even after a failure.
bool stoa__mtl_read_all(stoa__import *import, const char *obj, size_t size, mtl_library *library);

// Leaves the material as it was if the library lacks it, with a warning unless that is expected.
void stoa__mtl_describe(stoa__import *import, const mtl_library *library, const char *name,
                        bool may_lack, stoa__material *material);
