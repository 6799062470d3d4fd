stoa_test(asset LINK stoa::asset)
