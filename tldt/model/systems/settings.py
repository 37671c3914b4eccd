"""The root of a few-shot model's settings. Each part declares the rest in its own file."""

from tldt.core import setting
from tldt.model.encoder.embedder import EmbedderSettings
from tldt.model.systems import SYSTEMS


class ModelSettings(EmbedderSettings):
    """How words become vectors, and which system tags them."""

    system: str = setting("crf", "The tagger as a whole", parts=SYSTEMS, shapes_data=True)
