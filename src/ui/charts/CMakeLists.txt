workaday_layer(charts PUBLIC workaday_document Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
