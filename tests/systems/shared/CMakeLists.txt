stoa_test(movement LINK stoa::shared stoa::formats)
