"""One module for each way of writing labelled text down. `tldt.data.reading.reader` chooses among them."""
