"""Ways to score a word against each tag of a support set."""

from tldt.core import Registry
from tldt.model.emissions.base import Emission
from tldt.model.emissions.ltapnet import LabelTapNet
from tldt.model.emissions.mnet import MatchingNetwork
from tldt.model.emissions.named import Named
from tldt.model.emissions.ridge import Ridge
from tldt.model.emissions.tapnet import TapNet
from tldt.model.emissions.vpb import VectorProjection
from tldt.model.emissions.wpz import WarmProtoZero

EMISSIONS: Registry[Emission] = Registry(
    "emission",
    {
        "mnet": MatchingNetwork,
        "wpz": WarmProtoZero,
        "tapnet": TapNet,
        "ltapnet": LabelTapNet,
        "vpb": VectorProjection,
        "ridge": Ridge,
        "named": Named,
    },
)
