stoa_add_subfolders()
