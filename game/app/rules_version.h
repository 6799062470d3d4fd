#pragma once

enum {
    RULES_VERSION = 5 // Raise it whenever the same input would play out differently.
};
