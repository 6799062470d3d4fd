#include "campaign/kind.h"

#include <string.h>

static const campaign_kind *const kinds[] = {&undercroft_campaign, &listed_campaigns, NULL};

const campaign_kind *campaign_kind_named(const char *name, stoa_error *err) {
    for (size_t i = 0; kinds[i]; i++)
        if (!strcmp(kinds[i]->name, name)) return kinds[i];
    stoa_fail(err, STOA_ERR_UNSUPPORTED, "this Stoa has no campaign of the kind \"%s\"", name);
    return NULL;
}

bool list_offers(const options *given, const content *stack, offer_list *offers, stoa_error *err) {
    for (size_t i = 0; kinds[i]; i++)
        if (!kinds[i]->add_offers(given, stack, offers, err)) return false;
    return true;
}
