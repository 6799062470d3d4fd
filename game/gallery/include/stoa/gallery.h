// The gallery, a tour of what the renderer can do, with --level. It needs stoa_doom_module.
#pragma once

#include <stoa/app.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

stoa_module stoa_gallery_module(void);

STOA_END_DECLS
