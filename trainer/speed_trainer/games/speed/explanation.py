"""Explains a moment of the review in Norwegian."""

from typing import NamedTuple

from speed_engine.cards import JOKERS, RANK_OF, Card
from speed_trainer.games.speed.analysis import Analysis
from speed_trainer.games.speed.moments import Moment, MomentKind
from speed_trainer.games.speed.wording import why_wrong
from speed_trainer.wording import listed, seconds, sentence, spelled

_DEFINITE_RANK_TEXT = (
    *("esset", "toeren", "treeren", "fireren", "femmeren", "sekseren", "sjueren", "åtteren"),
    *("nieren", "tieren", "knekten", "damen", "kongen"),
)


class Explanation(NamedTuple):
    title: str
    text: str
    brief: str = ""
    """One sentence that makes sense without the title, for the tip after a loss."""


def explain(analysis: Analysis, moment: Moment, who: str) -> Explanation:
    """`who` is the player as written in mid-sentence: "du", or a name."""
    table, event = analysis.tables[moment.frame], analysis.events[moment.frame]
    name, card, time = sentence(who), _definite(moment.card), seconds(moment.ms)
    pronoun = "det" if card == "esset" else "den"
    run_length = spelled(len(moment.run))
    top = _definite(table.tops[moment.run[0][1]]) if moment.run else ""
    fitted = sentence(f"{card} passet på {top}.")
    match moment.kind:
        case MomentKind.MISSED:
            title = f"{name} overså {card}"
            return Explanation(
                title, f"{fitted} Det gikk {time} uten at {who} la noe.", f"{title}."
            )
        case MomentKind.SLOW:
            text = f"{fitted} Det gikk {time} før {who} la {pronoun}."
            return Explanation(
                f"{name} brukte lang tid på {card}", text, f"{name} brukte {time} på {card}."
            )
        case MomentKind.WRONG:
            return Explanation(f"{name} bommet med {card}", why_wrong(event, table))
        case MomentKind.EARLY:
            brief = f"{name} ville snu, men {card} passet."
            return Explanation(f"{name} ville snu for tidlig", fitted, brief)
        case MomentKind.SHORT:
            text = f"{name} hadde for få kort på hånden i {time}."
            return Explanation(f"{name} glemte å trekke", text, text)
        case MomentKind.CHOICE:
            made, title, way = _definite(event.card), sentence(f"{card} var et bedre valg"), "først"
            if made == card:
                made += f" på {_definite(table.tops[event.place or 0])}"
                title, way = "Den andre bunken var bedre", f"på {top}"
            brief = f"Med {card} {way} kunne {who} lagt {run_length} på rad."
            return Explanation(title, f"{name} la {made}. {brief}", brief)
        case MomentKind.RUN:
            cards = listed([_definite(each) for each, _ in moment.run])
            return Explanation(
                f"{name} fant en rekke på {run_length} kort", f"{name} la {cards} på rad."
            )


def _definite(card: Card) -> str:
    if card in JOKERS:
        return "jokeren"
    return _DEFINITE_RANK_TEXT[RANK_OF[card]] if card in RANK_OF else ""
