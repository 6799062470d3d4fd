#pragma once

enum {
    RULES_VERSION = 6 // Raise it whenever the same input would play out differently.
};
