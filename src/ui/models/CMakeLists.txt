workaday_layer(models PUBLIC workaday_document)
