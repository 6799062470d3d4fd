// The queue grows by one whenever it runs dry, so it comes to be as long as the network is uneven.
#include "server/input_queue.h"

#include <string.h>

// Ticks.
enum {
    LONGEST_GUESS = 8,
    PATIENCE = 105, // Until slack is taken in.
};

static struct queued_input pop(input_queue *queue) {
    struct queued_input first = queue->waiting[0];
    memmove(queue->waiting, queue->waiting + 1, --queue->count * sizeof first);
    return first;
}

// Its movement is lost, but not its presses.
static void skip(input_queue *queue) {
    stoa_input skipped = pop(queue).input, *next = &queue->waiting[0].input;
    next->jump |= skipped.jump;
    next->fire |= skipped.fire;
    next->use |= skipped.use;
    next->pressed |= skipped.pressed;
    next->use_item |= skipped.use_item;
    next->buttons |= skipped.buttons;
    if (!next->weapon) next->weapon = skipped.weapon;
    if (!next->cycle) next->cycle = skipped.cycle;
}

void stoa__queue_input(input_queue *queue, uint32_t sequence, const stoa_input *input) {
    if (sequence <= queue->received) return;
    if (queue->count == LONGEST_INPUT_QUEUE) skip(queue);
    queue->waiting[queue->count++] = (struct queued_input){sequence, *input};
    queue->received = sequence;
}

static stoa_input guess(input_queue *queue) {
    stoa_input input = queue->last;
    if (queue->ticks_dry == LONGEST_GUESS)
        return (stoa_input){.yaw = input.yaw, .pitch = input.pitch};
    queue->ticks_dry++;
    input.weapon = 0;
    input.cycle = 0;
    input.pressed = input.use_item = false;
    return input;
}

stoa_input stoa__take_input(input_queue *queue) {
    queue->ticks_slack = queue->count > 2 ? queue->ticks_slack + 1 : 0;
    if (!queue->count) return guess(queue);
    if (queue->ticks_slack >= PATIENCE) skip(queue);
    struct queued_input next = pop(queue);
    queue->taken = next.sequence;
    queue->ticks_dry = 0;
    return queue->last = next.input;
}
