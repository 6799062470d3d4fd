// The gallery, a tour of what the renderer can do, with --level. It needs stoa_doom_module.
#pragma once

#include <stoa/app.h>

stoa_module stoa_gallery_module(void);
