"""Ways to score a word against each tag of a support set."""

from tldt.model.emissions.base import Emission
from tldt.model.emissions.mnet import MatchingNetwork
from tldt.model.emissions.tapnet import TapNet
from tldt.model.emissions.wpz import WarmProtoZero
from tldt.model.registry import Registry

EMISSIONS: Registry[Emission] = Registry(
    "emission", {"mnet": MatchingNetwork, "wpz": WarmProtoZero, "tapnet": TapNet}
)
