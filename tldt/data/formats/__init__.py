"""One module for each way of writing labelled text down. `tldt.data.reader` chooses among them."""
