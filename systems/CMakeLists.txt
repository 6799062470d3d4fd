add_compile_definitions(STOA__BORROWS_COMPONENTS) # See stoa/components.h.
stoa_add_subfolders()

# Every library at once. They are static, so a program carries only what it calls.
get_directory_property(folders SUBDIRECTORIES)
list(TRANSFORM folders REPLACE ".*/" "stoa::" OUTPUT_VARIABLE libraries)
add_library(stoa_stoa INTERFACE)
stoa_export(stoa)
target_link_libraries(stoa_stoa INTERFACE ${libraries} stoa::embedded)
