stoa_test(asset LINK stoa::asset stoa::embedded)
