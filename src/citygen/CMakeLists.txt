workaday_layer(citygen PUBLIC workaday_city)
