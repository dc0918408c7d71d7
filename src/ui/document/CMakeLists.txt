workaday_layer(document PUBLIC workaday_analysis Qt6::Gui)
