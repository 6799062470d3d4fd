// One client's inputs, on their way from the network to the ticks.
#pragma once

#include <stoa/components/input.h>

enum {
    LONGEST_INPUT_QUEUE = 12
};

// {0} is empty.
typedef struct input_queue {
    struct queued_input {
        uint32_t sequence;
        stoa_input input;
    } waiting[LONGEST_INPUT_QUEUE];
    uint32_t count;
    uint32_t received, taken; // The latest sequence numbers.
    stoa_input last;
    uint32_t ticks_dry;
    uint32_t ticks_slack; // In a row, that more were waiting than need be.
} input_queue;

// Ignores an input that it has had.
void stoa__queue_input(input_queue *queue, uint32_t sequence, const stoa_input *input);

// With none waiting, the player goes on as they were for a moment, and then stands still.
stoa_input stoa__take_input(input_queue *queue);
