version: 1
study: fewshot
benchmark: open
seeds: 1
parameters:
  encoder: sentence-transformers/all-mpnet-base-v2
  layer: 9
  pooling: mean
  standardise: true
  emission: named
  constrained: true
  transition: none
