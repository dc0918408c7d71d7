workaday_layer(routing PUBLIC workaday_city Threads::Threads)
