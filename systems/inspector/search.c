// The list: the things, singletons and sectors that match the search, in that order.
#include "capture.h"

#include <stoa/components/sector.h>
#include <stoa/entities.h>
#include <stoa/inspect.h>

#include <stdio.h>

enum {
    MOST_WORDS = 8,
    ENTITIES_A_CAPTURE = 4096, // Of a search that is only being kept up to date.
};

typedef struct term {
    const char *word;
    bool may_be_id;
    STOA_ARRAY(const stoa_type *) components; // That some entity has, with the word in their names.
} term;

typedef struct filter {
    const stoa_world *world;
    char text[STOA__TEXT_SIZE];
    term terms[MOST_WORDS];
    uint32_t count;
} filter;

static bool find_components(const stoa_world *world, term *of) {
    const stoa_type *type;
    for (uint32_t i = 0; (type = stoa_world_type(world, i)); i++) {
        size_t count = 0;
        if (type->role == STOA_ROLE_COMPONENT && strcasestr(stoa_type_name(type), of->word))
            stoa_scope_read_all(stoa_scope_of(world), type, &count);
        if (count && !stoa_array_add(of->components, type)) return false;
    }
    return true;
}

static bool parse_filter(filter *wanted, const char *words) {
    snprintf(wanted->text, sizeof wanted->text, "%s", words);
    char *rest = wanted->text;
    for (char *word; wanted->count < MOST_WORDS && (word = strtok_r(rest, " ", &rest));) {
        term *added = &wanted->terms[wanted->count++];
        *added = (term){.word = word, .may_be_id = !word[strspn(word, "0123456789.")]};
        if (!find_components(wanted->world, added)) return false;
    }
    return true;
}

static bool entity_has(const stoa_world *world, stoa_entity entity, const term *wanted) {
    for (uint32_t i = 0; i < wanted->components.count; i++)
        if (stoa_scope_read(stoa_scope_of(world), entity, wanted->components.items[i])) return true;
    return strcasestr(stoa__actor_name(world, entity), wanted->word) ||
           strcasestr(stoa__thing_name(world, entity), wanted->word) ||
           (wanted->may_be_id && strstr(stoa_entity_name(entity).text, wanted->word));
}

static bool entity_matches(const filter *wanted, stoa_entity entity) {
    for (uint32_t i = 0; i < wanted->count; i++)
        if (!entity_has(wanted->world, entity, &wanted->terms[i])) return false;
    return true;
}

static bool singleton_matches(const filter *wanted, const stoa_type *type) {
    bool matches = type->role == STOA_ROLE_SINGLETON;
    for (uint32_t i = 0; matches && i < wanted->count; i++)
        matches = strcasestr(stoa_type_name(type), wanted->terms[i].word) ||
                  strcasestr("singleton", wanted->terms[i].word);
    return matches;
}

static void begin_pass(stoa__search *search) {
    search->reached = (stoa_entity){0};
    search->so_far.things.count = search->so_far.sectors.count = 0;
}

// New words are searched for at once, in the whole world.
static bool go_on_searching(stoa__search *search, const filter *wanted) {
    const stoa_world *world = wanted->world;
    if (!search->has_results) begin_pass(search);
    if (!search->reached.bits) search->so_far_tick = stoa_world_tick(world);
    for (uint32_t seen = 0; stoa_world_next_entity(world, &search->reached);) {
        stoa_entity entity = search->reached;
        if (entity_matches(wanted, entity) &&
            !(stoa_read(world, entity, stoa_sector_state)
                  ? stoa_array_add(search->so_far.sectors, entity)
                  : stoa_array_add(search->so_far.things, entity)))
            return false;
        if (search->has_results && ++seen == ENTITIES_A_CAPTURE) return true;
    }
    stoa__found last = search->results;
    search->results = search->so_far;
    search->so_far = last;
    search->has_results = true;
    search->results_tick = search->so_far_tick;
    begin_pass(search);
    return true;
}

static uint32_t count_matches(const stoa__found *found, const filter *wanted) {
    uint32_t count = found->things.count + found->sectors.count;
    const stoa_type *type;
    for (uint32_t i = 0; (type = stoa_world_type(wanted->world, i)); i++)
        count += singleton_matches(wanted, type);
    return count;
}

static stoa__selection match_at(const stoa__found *found, const filter *wanted, uint32_t index) {
    stoa__selection match = {0};
    if (index < found->things.count) return (stoa__selection){.entity = found->things.items[index]};
    index -= found->things.count;
    const stoa_type *type;
    for (uint32_t i = 0; (type = stoa_world_type(wanted->world, i)); i++) {
        if (!singleton_matches(wanted, type) || index--) continue;
        snprintf(match.singleton, sizeof match.singleton, "%s", stoa_type_name(type));
        return match;
    }
    return (stoa__selection){.entity = found->sectors.items[index]};
}

static bool list_matches(const stoa__found *found, const filter *wanted, stoa__inquiry *asked,
                         stoa__capture *into) {
    uint32_t total = into->totals[STOA__PANE_MATCHES] = count_matches(found, wanted);
    if (asked->wanted_match && total)
        asked->selected = match_at(found, wanted,
                                   (asked->wanted_match < total ? asked->wanted_match : total) - 1);
    stoa__scroll scroll = asked->scrolls[STOA__PANE_MATCHES];
    into->matches.count = 0;
    for (uint32_t i = stoa__first_in_view(scroll, total);
         i < total && into->matches.count < scroll.rows; i++) {
        stoa__selection match = match_at(found, wanted, i);
        if (!stoa_array_add(into->matches, stoa__label_of(wanted->world, &match))) return false;
    }
    return true;
}

bool stoa__capture_matches(stoa__search *search, const stoa_world *world, stoa__inquiry *asked,
                           stoa__capture *into) {
    // With the world standing still, there are no ticks to spread the work over.
    uint64_t tick = stoa_world_tick(world);
    bool is_left_behind = tick == search->last_tick && tick != search->results_tick;
    if (is_left_behind || strcmp(search->words, asked->search) != 0) search->has_results = false;
    search->last_tick = tick;
    memcpy(search->words, asked->search, sizeof search->words);
    filter wanted = {.world = world};
    bool listed = parse_filter(&wanted, asked->search) && go_on_searching(search, &wanted) &&
                  list_matches(&search->results, &wanted, asked, into);
    into->is_behind = search->results_tick != tick;
    for (uint32_t i = 0; i < wanted.count; i++) free(wanted.terms[i].components.items);
    return listed;
}

void stoa__search_release(stoa__search *search) {
    free(search->results.things.items);
    free(search->results.sectors.items);
    free(search->so_far.things.items);
    free(search->so_far.sectors.items);
}
