version: 1
study: own
benchmark: /tmp/samples/own/notes.txt
seeds: 1
data_hash: 86af3b07b8dbdb64
method_version: 1
parameters:
  trust: 0.3
  sharpen_types: 1.0
  stiffen: 1.0
  head_start: 0.0
  tune: false
