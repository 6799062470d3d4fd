stoa_test(widgets LINK stoa::widgets stoa::platform)

# The test compiles the manual's own example.
set(manual ${PROJECT_SOURCE_DIR}/docs/screens.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual})
file(READ ${manual} text)
string(REGEX MATCH "#include <stoa/widgets.h>[^`]*" example "${text}")
file(GENERATE OUTPUT manual_example.inc CONTENT "${example}")
target_include_directories(widgets_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
