"""Whole few-shot taggers: trained on episodes, then adapted to a support set."""

from tldt.core import Registry
from tldt.model.systems.base import System
from tldt.model.systems.crf_tagger import CrfTagger
from tldt.model.systems.lstm_crf import LstmCrf
from tldt.model.systems.span_ner import SpanNer

SYSTEMS: Registry[System] = Registry("system", {"crf": CrfTagger, "lstm_crf": LstmCrf, "span_ner": SpanNer})
