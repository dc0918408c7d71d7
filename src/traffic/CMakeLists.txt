workaday_layer(traffic PUBLIC workaday_routing)
if(NOT MSVC)
    # A square root is then one instruction, with the same result, and a file's functions can be inlined.
    target_compile_options(workaday_traffic PRIVATE -fno-math-errno -fno-semantic-interposition)
endif()
