"""All that a script needs to define its own emission or transition."""

from tldt.model.custom import register
from tldt.model.emissions.base import Emission
from tldt.model.support import Support
from tldt.model.transitions.base import SupportLoss, Transition
from tldt.model.transitions.cdt import AbstractTable

__all__ = ["AbstractTable", "Emission", "Support", "SupportLoss", "Transition", "register"]
