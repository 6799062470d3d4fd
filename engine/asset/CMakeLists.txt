stoa_module(asset PUBLIC stoa::base PRIVATE stoa::embedded Threads::Threads PkgConfig::stoa_jansson
    PkgConfig::stoa_xxhash PkgConfig::stoa_stb PkgConfig::stoa_png Freetype::Freetype assimp::assimp)

find_path(STOA_FONT_FOLDER DejaVuSansMono.ttf REQUIRED PATHS /usr/share/fonts
    PATH_SUFFIXES truetype/dejavu dejavu-sans-mono-fonts dejavu TTF truetype)
stoa_embed(stoa_asset stoa__built_in_font ${STOA_FONT_FOLDER} DejaVuSansMono.ttf)
find_path(STOA_SERIF_FOLDER DejaVuSerif-Bold.ttf REQUIRED PATHS /usr/share/fonts
    PATH_SUFFIXES truetype/dejavu dejavu-serif-fonts dejavu TTF truetype)
stoa_embed(stoa_asset stoa__serif_font ${STOA_SERIF_FOLDER} DejaVuSerif-Bold.ttf)
