stoa_module(starter PUBLIC stoa::app)

# Named one by one, as a build of the example may lie in its folder.
stoa_embed(stoa_starter stoa__starter_files ${PROJECT_SOURCE_DIR}/docs/examples/starter
    CMakeLists.txt README.md main.c test.sh
    pack/actors/keeper.yaml pack/campaigns/main.yaml pack/levels/hall.yaml)
