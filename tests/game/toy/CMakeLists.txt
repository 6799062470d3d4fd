# A game with a module that uses every kind of entry, for ../modules_test.c.
add_executable(toy toy.c)
stoa_compile_rules(toy)
target_link_libraries(toy PRIVATE stoa::doom)
stoa_embed_pack(toy toy_pack pack)
