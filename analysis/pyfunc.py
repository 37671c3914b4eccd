"""An exported tagger as an MLflow model. MLflow stores this file itself, so nothing is pickled."""

from dataclasses import asdict
from typing import Any

from mlflow.models import set_model
from mlflow.pyfunc import PythonModel, PythonModelContext

from tldt import Tagger


class TaggerModel(PythonModel):
    """Takes {"texts": [...], "support": [...]}, as `Tagger` does, and gives the entities of each text."""

    def load_context(self, context: PythonModelContext) -> None:
        trusted = (context.model_config or {}).get("trust_code") is True
        self._tagger = Tagger.load(context.artifacts["model"], trust_code=trusted)

    def predict(self, context: Any, model_input: Any, params: Any = None) -> Any:
        tagger = self._tagger
        # A served model must not read whichever file a request names.
        support, labels = (
            [given] if isinstance(given, str) else given
            for given in (model_input.get("support"), model_input.get("labels"))
        )
        if support is not None or labels is not None:
            tagger = tagger.adapt(support, labels=labels)
        found = tagger.tag_many(model_input["texts"])
        return [[asdict(entity) for entity in entities] for entities in found]


set_model(TaggerModel())
