"""The report on a sweep: sections made of blocks, and the formats in which they are written."""
