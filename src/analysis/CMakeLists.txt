workaday_layer(analysis PUBLIC workaday_sim)
