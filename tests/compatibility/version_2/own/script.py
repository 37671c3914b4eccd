"""The sweep that wrote this folder. Its sentences are model-written and model-labelled."""

from tldt.own.study import OwnStudy
from tldt.sweep import Choice, Sweep

sweep = Sweep(name="own", study=OwnStudy, benchmark="notes.txt", space={"trust": Choice(0.3, 2.0)})
