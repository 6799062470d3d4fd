// Types that share their names with those of declaring_test.c.
#include <stoa/component.h>

typedef struct item {
    float worth;
} item;
STOA_COMPONENT(item, STOA_FIELDS(STOA_FIELD(item, worth)));

STOA_TAG(twin);

// As a header of this name in another folder would.
#line 1 "elsewhere/declaring_test.c"
typedef struct coin {
    float worth;
} coin;
STOA_STRUCT(coin, STOA_FIELDS(STOA_FIELD(coin, worth)));
