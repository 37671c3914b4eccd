"""Which trial runs next, and which configuration leads. It runs nothing and stores nothing."""
