stoa_module(sched PUBLIC stoa::ecs PRIVATE stoa::embedded Threads::Threads PkgConfig::stoa_jansson)
target_include_directories(stoa_sched PRIVATE ../ecs) # The two halves of stoa::core.
# A copy of its own, so that a program that uses only the core does not carry all the art.
stoa_embed(stoa_sched stoa__built_in_layouts ${PROJECT_SOURCE_DIR}/assets/layouts
    dual.yaml single.yaml wide.yaml)

add_library(stoa_core INTERFACE)
stoa_export(core)
target_link_libraries(stoa_core INTERFACE stoa::sched)
