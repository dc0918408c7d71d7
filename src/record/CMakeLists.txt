workaday_layer(record PUBLIC workaday_mind)
