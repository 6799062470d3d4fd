#include <stoa/search.h>

void stoa_search_begin(stoa_search *search) {
    if (search->internal.round > UINT32_MAX - 4) search->labels.count = search->internal.round = 0;
    search->internal.round += 2;
    search->internal.heap.count = 0;
    search->out_of_memory = false;
}

void stoa_search_release(stoa_search *search) {
    free(search->labels.items);
    free(search->internal.heap.items);
    *search = (stoa_search){0};
}

static bool push(stoa_search *search, uint64_t entry) {
    if (!stoa_array_add(search->internal.heap, entry)) return false;
    uint64_t *heap = search->internal.heap.items;
    uint32_t at = search->internal.heap.count - 1;
    for (; at && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
    return true;
}

static uint64_t pop(stoa_search *search) {
    uint32_t at = 0, count = --search->internal.heap.count;
    uint64_t *heap = search->internal.heap.items, least = heap[0], last = heap[count];
    for (uint32_t child; (child = 2 * at + 1) < count; at = child) {
        child += heap[child + 1] < heap[child];
        if (heap[child] >= last) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return least;
}

bool stoa_search_offer(stoa_search *search, uint32_t node, stoa_search_label label,
                       uint32_t estimate) {
    if (!stoa_search_improves(search, node, label.cost)) return false;
    if (!stoa_array_extend(search->labels, node + 1) ||
        !push(search, (uint64_t)(label.cost + estimate) << 32 | node)) {
        search->out_of_memory = true;
        return false;
    }
    label.internal.round = search->internal.round;
    search->labels.items[node] = label;
    return true;
}

uint32_t stoa_search_next(stoa_search *search) {
    while (search->internal.heap.count) {
        uint32_t node = (uint32_t)pop(search);
        if (stoa_search_is_closed(search, node)) continue;
        search->labels.items[node].internal.round++;
        return node;
    }
    return STOA_NONE;
}
