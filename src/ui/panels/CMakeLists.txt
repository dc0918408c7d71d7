workaday_layer(panels PUBLIC workaday_charts workaday_scene Qt6::Widgets)
