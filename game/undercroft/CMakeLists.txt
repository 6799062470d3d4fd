stoa_module(undercroft PUBLIC stoa::app PRIVATE PkgConfig::stoa_jansson)
stoa_embed_pack(stoa_undercroft stoa__undercroft_pack pack)
