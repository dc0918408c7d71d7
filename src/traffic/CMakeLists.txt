workaday_layer(traffic PUBLIC workaday_routing)
