"""Stop a Hugging Face encoder part way, or start it part way, whatever its architecture.

The model's own `forward` always runs, so masks and position biases stay its business. Only the calls
to its layers are intercepted. Counting calls, not modules, also serves ALBERT's shared layer.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any

from torch import Tensor, nn

from tldt.errors import UserError


class _Reached(Exception):
    pass


class LayerStack:
    def __init__(self, model: Any) -> None:
        self._model = model
        self.depth: int = model.config.num_hidden_layers
        lists = [module for module in model.modules() if isinstance(module, nn.ModuleList)]
        sizes = (self.depth, getattr(model.config, "num_hidden_groups", None))
        stack = next((modules for modules in lists if len(modules) in sizes), None)
        if stack is None:
            raise UserError(
                f"tuned_layers: the layers of a {model.config.model_type} model cannot be told apart; "
                "use 0 or all"
            )
        self._layers = list(stack)
        self._tuple_size = 0
        self._probed = False

    def top(self, layers: int) -> list[nn.Module]:
        return self._layers[-layers:]

    def input_of(self, layer: int, inputs: dict[str, Tensor]) -> Tensor:
        """The states that enter `layer`, counted from 0. Later layers do not run."""

        def stop(call: int, forward: Callable[[], Any], states: Tensor) -> Any:
            if call == layer:
                raise _Reached(states)
            return forward()

        try:
            with self._intercept(stop):
                self._model(**inputs)
        except _Reached as reached:
            return reached.args[0]
        raise AssertionError(f"the model never called layer {layer}")

    def run_from(self, layer: int, states: Tensor, inputs: dict[str, Tensor]) -> Tensor:
        """The model's output, given the states that enter `layer`. Earlier layers do not run."""

        def skip(call: int, forward: Callable[[], Any], _: Tensor) -> Any:
            if call >= layer:
                return forward()
            if not self._probed:
                # Some layers return a tuple, and a skipped one must answer in kind.
                output = forward()
                self._tuple_size = 0 if isinstance(output, Tensor) else len(output)
                self._probed = True
            return (states, *[None] * (self._tuple_size - 1)) if self._tuple_size else states

        with self._intercept(skip):
            return self._model(**inputs).last_hidden_state

    @contextmanager
    def _intercept(self, handler: Callable[[int, Callable[[], Any], Tensor], Any]) -> Iterator[None]:
        calls = count()

        def wrapped(forward: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
            states = args[0] if args else kwargs["hidden_states"]
            return handler(next(calls), partial(forward, *args, **kwargs), states)

        for layer in self._layers:
            layer.forward = partial(wrapped, layer.forward)
        try:
            yield
        finally:
            for layer in self._layers:
                del layer.forward
