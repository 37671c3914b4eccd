"""A tagger behind HTTP, inside spaCy, as an ONNX graph and as an MLflow model."""
