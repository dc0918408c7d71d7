workaday_layer(document PUBLIC workaday_exchange Qt6::Gui)
