"""The few-shot study's part of a report: the tables, Figure 5 and claims of Zhang et al. (2023)."""
