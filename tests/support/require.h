// For helpers, which cannot use the test framework's assertions outside a test's own thread.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#define TEST_REQUIRE(condition)                                                                    \
    ((condition) ? (void)0 : (perror(__FILE__ ": failed: " #condition), abort()))
