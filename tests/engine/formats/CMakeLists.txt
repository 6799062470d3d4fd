stoa_test(formats LINK stoa::formats stoa::render)
stoa_add_subfolders()
target_include_directories(formats_test PRIVATE ${PROJECT_SOURCE_DIR}/engine/formats)
