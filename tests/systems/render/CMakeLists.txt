file(GLOB sources CONFIGURE_DEPENDS support/*.c)
add_library(render_support STATIC ${sources})
stoa_compile_rules(render_support)
target_include_directories(render_support PUBLIC support)
target_link_libraries(render_support PUBLIC stoa::render stoa::formats test_support test_framework m)

stoa_add_subfolders()
