"""All that a script needs to define its own emission, transition or system."""

from tldt.core import setting
from tldt.custom.own_code import register
from tldt.model.emissions.base import Emission
from tldt.model.parts.support import Support
from tldt.model.systems import System
from tldt.model.systems.base import Predictor
from tldt.model.systems.crf_tagger import CrfTagger
from tldt.model.transitions.base import SupportLoss, Transition
from tldt.model.transitions.cdt import AbstractTable

__all__ = [
    "AbstractTable",
    "CrfTagger",
    "Emission",
    "Predictor",
    "Support",
    "SupportLoss",
    "System",
    "Transition",
    "register",
    "setting",
]
