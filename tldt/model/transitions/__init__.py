"""Ways to arrive at an episode's transition matrix θ."""

from tldt.core import Registry
from tldt.model.transitions.base import Transition
from tldt.model.transitions.cdt import Cdt
from tldt.model.transitions.fixed_rule import CdtAdapt, FixedRule
from tldt.model.transitions.lip import Lip
from tldt.model.transitions.lur import Lur
from tldt.model.transitions.none import NoTransitions
from tldt.model.transitions.tldt import Tldt

TRANSITIONS: Registry[Transition] = Registry(
    "transition",
    {
        "none": NoTransitions,
        "cdt": Cdt,
        "lip": Lip,
        "lur": Lur,
        "tldt": Tldt,
        "cdt_adapt": CdtAdapt,
        "fixed_lw": FixedRule,
    },
)
