stoa_test(render_threads THREADED LINK render_support stoa::sched)
