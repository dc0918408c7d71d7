workaday_layer(panels PUBLIC workaday_charts workaday_models Qt6::Widgets)
