stoa_module(render PUBLIC stoa::level stoa::asset PRIVATE stoa::sched m)

# Nothing here reads errno or floating-point exceptions. Saying so lets loops vectorise, and
# changes no result.
target_compile_options(stoa_render PRIVATE -fno-math-errno -fno-trapping-math)
