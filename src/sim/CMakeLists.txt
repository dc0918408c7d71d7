workaday_layer(sim PUBLIC workaday_record)
