workaday_layer(rules PUBLIC workaday_base PRIVATE taocpp::pegtl)
if(NOT MSVC)
    # None of these changes a result. They let the loops over columns become vector instructions.
    set_property(SOURCE run/kernels.cpp PROPERTY COMPILE_OPTIONS -O3 -fno-math-errno -fno-trapping-math)
    target_compile_options(workaday_rules PRIVATE -fno-semantic-interposition)
endif()
