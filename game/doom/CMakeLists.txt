stoa_module(doom PUBLIC stoa::app)
stoa_embed_pack(stoa_doom stoa__doom_pack pack)
