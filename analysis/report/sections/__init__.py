"""The sections that suit any study. Most modules have a function `section` that builds theirs."""
