#include "samples.h"

sample sample_palette(stoa_arena *arena, bool build) {
    sample palette = {.arena = arena};
    int shift = build ? 2 : 0;
    for (int i = 0; i < 256; i++)
        sample_put(&palette, "bbb", i >> shift, (255 - i) >> shift, i / 2 >> shift);
    return palette;
}

int sample_texel(int x, int y) {
    return (7 * x + y) % 251;
}

static void put_column(sample *patch, int x, int height) {
    enum {
        POST = 127
    };
    for (int top = 0; top < height; top += POST) {
        int length = height - top < POST ? height - top : POST;
        sample_put(patch, "bbb", top <= 254 ? top : POST, length, 0);
        for (int y = top; y < top + length; y++) sample_put(patch, "b", sample_texel(x, y));
        sample_put(patch, "b", 0);
    }
    sample_put(patch, "b", 255);
}

sample sample_patch(stoa_arena *arena, int width, int height) {
    sample patch = {.arena = arena}, columns = patch;
    sample_put(&patch, "hhhh", width, height, 3, 5);
    for (int x = 0; x < width; x++) {
        sample_put(&patch, "i", 8 + 4 * width + (int)columns.size);
        put_column(&columns, x, height);
    }
    sample_append(&patch, columns.data, columns.size);
    return patch;
}

sample sample_tiles(stoa_arena *arena) {
    const int widths[] = {16, 0, 8}, heights[] = {32, 0, 8};
    sample art = {.arena = arena};
    sample_put(&art, "iiii", 1, 3, 20, 22);
    sample_put(&art, "hhhhhh", widths[0], widths[1], widths[2], heights[0], heights[1], heights[2]);
    sample_put(&art, "iii", 0, 0, 0);
    for (int tile = 0; tile < 3; tile++)
        for (int x = 0; x < widths[tile]; x++)
            for (int y = 0; y < heights[tile]; y++) sample_put(&art, "b", sample_texel(x, y));
    return art;
}
