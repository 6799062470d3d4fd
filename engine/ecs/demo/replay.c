#include "contents.h"
#include "store/convert.h"

#include <inttypes.h>

static bool compare_hashes(const stoa_demo *demo, const unsigned char *recorded,
                           const stoa_world *world, stoa_error *err) {
    if (!stoa_demo_verifiable(demo, world)) return true;
    char names[1024];
    size_t used = 0;
    for (uint32_t i = 0; i < demo->part_count && used < sizeof names; i++) {
        stoa__part_hash hash = stoa__demo_hash(demo, world, i);
        if (memcmp(&hash, recorded + i * sizeof hash, sizeof hash) != 0)
            used += (size_t)snprintf(names + used, sizeof names - used, "%s%.80s", used ? ", " : "",
                                     *demo->parts[i] ? demo->parts[i] : "the ids, tick or seed");
    }
    if (!used) return true;
    return stoa_fail(err, STOA_ERR_BAD_DATA, "%s: the replay differs at tick %" PRIu64 "%s, in %s",
                     demo->path, world->tick, demo->played ? "" : " (its starting state)", names);
}

bool stoa__demo_begin_replay(stoa_demo *demo, const stoa_world *world, stoa_error *err) {
    if (demo->goes_to_file)
        return stoa_fail(err, STOA_ERR_USAGE, "%s is not in memory: open it", demo->path);
    if (!demo->first_hashes) return true; // Nothing was ever recorded.
    if (!stoa__demo_check_world(demo, world, err)) return false;
    demo->input_type = world->desc.input;
    return demo->played || compare_hashes(demo, demo->first_hashes, world, err);
}

void stoa_demo_adapt_input(stoa_demo *demo, stoa_demo_adapter *adapt, void *context) {
    demo->adapt = adapt;
    demo->adapt_context = context;
}

static size_t hashes_size(const stoa_demo *demo) {
    return demo->part_count * sizeof(stoa__part_hash);
}

static bool take_batch(stoa_demo *demo, stoa_world *world, stoa_arena *scratch, stoa_error *err) {
    stoa__block_contents block;
    if (!stoa__demo_read_block(demo, demo->next_block, scratch, &block, err)) return false;
    stoa__batch *batch = &demo->replayed;
    const stoa_type *type = demo->input_type;
    batch->hashes.size = batch->inputs.size = 0;
    if (!stoa__buffer_append(&batch->hashes, block.hashes, block.ticks * hashes_size(demo)) ||
        (type && !stoa__buffer_extend(&batch->inputs, (size_t)block.inputs.rows * type->size)))
        return stoa_fail_memory(err);
    if (type && !stoa__convert_table(&block.inputs, world, type, batch->inputs.bytes, NULL, err))
        return stoa_fail_in(err, "%s", demo->path);
    if (type && demo->adapt)
        demo->adapt(demo, batch->inputs.bytes, block.inputs.rows, demo->adapt_context);
    batch->ticks = block.ticks;
    demo->next_tick = 0;
    demo->next_block += block.size;
    return true;
}

bool stoa__demo_supply_input(stoa_demo *demo, stoa_world *world, stoa_error *err) {
    while (demo->next_tick == demo->replayed.ticks) {
        stoa_arena scratch = {0};
        bool taken = take_batch(demo, world, &scratch, err);
        stoa_arena_release(&scratch);
        if (!taken) return false;
    }
    if (!demo->input_type) return true;
    size_t size = demo->players * demo->input_type->size;
    memcpy(stoa_scope_write_all(&world->scope, demo->input_type, NULL),
           demo->replayed.inputs.bytes + demo->next_tick * size, size);
    return true;
}

bool stoa__demo_verify(stoa_demo *demo, const stoa_world *world, stoa_error *err) {
    demo->played++;
    return compare_hashes(demo, demo->replayed.hashes.bytes + demo->next_tick++ * hashes_size(demo),
                          world, err);
}
