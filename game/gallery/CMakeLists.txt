stoa_module(gallery PUBLIC stoa::app)
stoa_embed_pack(stoa_gallery stoa__gallery_pack pack)
