// C describes the types that this declares, and C++ refers to them.
#include "heat.h"
