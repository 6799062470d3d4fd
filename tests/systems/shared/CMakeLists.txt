stoa_test(movement LINK stoa::shared)
