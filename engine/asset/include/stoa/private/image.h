// Tells our own screenshots from images that a user would miss.
#pragma once

#include <stoa/image.h>

// Whether a file that begins with these bytes, 64 or more, was written by stoa_frame_write_png.
bool stoa_image_is_screenshot(const void *bytes, size_t size);
