stoa_test(yaml_level LINK stoa::formats)
