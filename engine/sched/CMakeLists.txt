stoa_module(sched PUBLIC stoa::ecs PRIVATE stoa::embedded Threads::Threads PkgConfig::stoa_jansson)
target_include_directories(stoa_sched PRIVATE ../ecs) # The two halves of stoa::core.

add_library(stoa_core INTERFACE)
add_library(stoa::core ALIAS stoa_core)
target_link_libraries(stoa_core INTERFACE stoa::sched)
