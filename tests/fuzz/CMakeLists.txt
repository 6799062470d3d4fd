option(STOA_FUZZER "Build the libFuzzer program, which needs clang" OFF)

include_directories(${PROJECT_SOURCE_DIR}/systems/net) # For the decoder of messages.
include_directories(${PROJECT_SOURCE_DIR}/engine/ecs) # For the streams of saves.
include_directories(${PROJECT_SOURCE_DIR}/engine/asset) # For the reader of materials.
stoa_test(fuzz LINK stoa_game test_colony)

# Without libFuzzer this is only compiled, to be checked along with everything else.
add_library(fuzzer_entry OBJECT libfuzzer/fuzzer.c)
stoa_compile_rules(fuzzer_entry)
target_include_directories(fuzzer_entry PRIVATE .)
target_link_libraries(fuzzer_entry PUBLIC stoa_game test_colony test_support)

if(STOA_FUZZER)
    add_executable(fuzzer decoder_targets.c field_targets.c model_targets.c packet_targets.c seeds.c targets.c typed_targets.c)
    stoa_compile_rules(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzzer_entry)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
