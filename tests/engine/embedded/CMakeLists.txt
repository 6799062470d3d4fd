stoa_test(embedded LINK stoa::embedded)
