workaday_layer(analysis PUBLIC workaday_sim PRIVATE Boost::headers nlohmann_json::nlohmann_json taocpp::pegtl
                                                   ${NLOPT_LIBRARY})
