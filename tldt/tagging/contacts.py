"""Which labels stand for contact details. A rule finds those exactly, where a model would guess."""

import re
from collections.abc import Mapping, Sequence

from tldt.core import UserError
from tldt.data.scoring.counts import Counts, count_spans, total
from tldt.data.text import Sentence, entities_of, spaced, spell
from tldt.data.text.rules import Rule, Rules
from tldt.data.text.sentence import Span
from tldt.tagging.labels import Label

_NAMES = {
    "email": r"(contact )?(e ?mail|mail ?address)( ?(address(es)?|addr|id|adresse))?s?"
    r"|adresse e ?mail|courriel|correo( electrónico)?|электронная почта"
    r"|(电子)?邮箱|电子邮件|メールアドレス|ای میل",
    "url": r"(url|uri|(hyper|web )?link|web ?(site|page)( (url|address|link))?|web address|domain name)s?"
    r"|enlace|sitio web|site web|webseite|ссылка|网址|链接",
    "phone": r"(contact )?((tele|cell ?|mobile ?)?phone|tel|mobile)( ?(number|num|no))?s?|contact numbers?"
    r"|telefon(nummer|e|o)?|(numéro de )?téléphone|(número de )?teléfono|(номер )?телефона?|电话(号码)?"
    r"|手机号码?|電話(番号)?|فون نمبر",
    "fax": r"fax( ?(number|no))?s?",
}
# A phone can be a device, and a website a brand.
_CONFIRMING = re.compile(
    r"number|digit|address|e-?mail|\burl|link|http|www|contact|call|fax|@", re.IGNORECASE
)


def contact_rules(labels: Mapping[str, Label], examples: Sequence[Sentence]) -> list[Rule]:
    """For each label whose name says so, unless its description or its examples say otherwise."""
    rules: dict[str, Rule] = {}
    for name, label in labels.items():
        kind = next((k for k, names in _NAMES.items() if re.fullmatch(names, " ".join(spell(name)))), None)
        if kind is None or label.has_rule:
            continue
        counts = _counts(rule := Rule(name, contact=kind), examples)
        if counts.f1 < 60 if counts.gold else label.description and not _CONFIRMING.search(label.description):
            continue
        if kind in rules and not counts.gold:
            raise UserError(
                f"the labels {rules[kind].label!r} and {name!r} would find the same contact details: keep "
                "one, or give the other examples or a pattern"
            )
        rules.setdefault(kind, rule)
    return list(rules.values())


def _counts(rule: Rule, examples: Sequence[Sentence]) -> Counts:
    finder = Rules([rule])
    pairs = (
        (
            [span for span in entities_of(each) if span.label == rule.label],
            [Span(*found) for found in finder.find(*spaced(each.words))],
        )
        for each in examples
    )
    return total(count_spans(pairs).values())
