workaday_layer(city PUBLIC workaday_scenario)
