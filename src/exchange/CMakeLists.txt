workaday_layer(exchange PUBLIC workaday_analysis PRIVATE ${GEOGRAPHICLIB_LIBRARY})
