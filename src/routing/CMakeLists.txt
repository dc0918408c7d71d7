workaday_layer(routing PUBLIC workaday_city)
