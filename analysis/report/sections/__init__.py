"""The sections that suit any study. Each module has a function `section(results)`."""
