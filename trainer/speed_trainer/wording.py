"""Shared Norwegian wording: cards, piles, presets, numbers, and why a card does or does not fit."""

from collections.abc import Sequence
from datetime import date

from speed_engine.cards import JOKERS, RANK_OF, Card, steps
from speed_engine.games.speed.rules import Rules, piles_for

SUIT_NAMES = {"S": "spar", "H": "hjerter", "D": "ruter", "C": "kløver"}
RANK_WORDS = (
    *("ess", "to", "tre", "fire", "fem", "seks", "sju", "åtte", "ni", "ti"),
    *("knekt", "dame", "konge"),
)
RANK_SIGNS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
SIDES = ("venstre", "høyre")
PRESET_NAMES = {
    "standard": "Vanlig Speed",
    "pagat": "Store reservebunker",
    "stress": "Vanlig Stress (Speed)",
    "wild": "Speed med joker",
}

_MONTH_NAMES = (
    *("januar", "februar", "mars", "april", "mai", "juni"),
    *("juli", "august", "september", "oktober", "november", "desember"),
)
_ACE = 0


def preset_name(preset: str) -> str:
    return PRESET_NAMES.get(preset, preset.capitalize())


def card_name(card: Card) -> str:
    """The card as it is spoken: "hjerter sju"."""
    return "joker" if card in JOKERS else f"{SUIT_NAMES[card[1]]} {RANK_WORDS[RANK_OF[card]]}"


def rank_name(rank: int) -> str:
    """The rank as it is quickest to read: "7", "dame"."""
    return RANK_SIGNS[rank] if RANK_SIGNS[rank].isdigit() else RANK_WORDS[rank]


def short_name(card: Card) -> str:
    """The card without its suit."""
    return "joker" if card in JOKERS else rank_name(RANK_OF[card])


def listed(words: Sequence[str], conjunction: str = "og") -> str:
    """The words as running text: "a, b og c"."""
    if len(words) <= 1:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def spelled(number: int) -> str:
    """A small count of cards, as running text writes it."""
    return ("ingen", "ett", *RANK_WORDS[1:10])[number] if number <= 10 else str(number)


def with_noun(number: int, one: str, many: str) -> str:
    """A number with its noun: "1 runde", "2 runder"."""
    return f"{number} {one if number == 1 else many}"


def seconds(ms: int) -> str:
    """A duration: "18,8 s", or from a minute on "1 min 28 s"."""
    tenths = (ms + 50) // 100
    if tenths >= 600:
        minutes, rest = divmod((ms + 500) // 1000, 60)
        return f"{minutes}\u00a0min {rest}\u00a0s" if rest else f"{minutes}\u00a0min"
    return f"{tenths // 10},{tenths % 10}\u00a0s"


def day_and_month(iso_date: str) -> str:
    """A date without its year: "17. mai"."""
    day = date.fromisoformat(iso_date)
    return f"{day.day}. {_MONTH_NAMES[day.month - 1]}"


def sentence(text: str) -> str:
    """The text with a capital first letter."""
    return text[:1].upper() + text[1:]


def quoted(text: str) -> str:
    """Something that a person typed, in quotation marks and cut short enough to show."""
    return f"«{text[:20]}…»" if len(text) > 20 else f"«{text}»"


def why(card: Card, tops: Sequence[Card], rules: Rules) -> str:
    """Why the card fits where it does, or else the likeliest reason to think that it did."""
    if card in JOKERS:
        return "Jokeren passer alltid."
    rank, name = RANK_OF[card], short_name(card)
    fitted = list(dict.fromkeys(RANK_OF[tops[pile]] for pile in piles_for(card, tops, rules)))
    if len(fitted) == 2:
        return sentence(f"{name} passer på både {listed([rank_name(top) for top in fitted])}.")
    if fitted:
        return sentence(_why_it_fits(rank, fitted[0]))
    nearest = min(tops, key=lambda top: abs(steps(rank, RANK_OF[top])))
    distance = abs(steps(rank, RANK_OF[nearest]))
    if distance == 0:
        return sentence(f"{name} på {name} er samme verdi. Det er ikke lov.")
    if distance == 2:
        return sentence(f"{name} er to steg fra {short_name(nearest)}, ikke ett.")
    names = list(dict.fromkeys(map(short_name, tops)))
    return sentence(f"{name} er ikke nabo til {listed(names, 'eller')}.")


def _why_it_fits(rank: int, top: int) -> str:
    name, top_name = rank_name(rank), rank_name(top)
    if rank == top:
        return f"{name} passer på {top_name} når samme verdi er lov."
    if _ACE in (rank, top):
        return f"{name} passer på {top_name}, rundt hjørnet: K–A–2."
    return f"{name} er ett {'høyere' if steps(rank, top) > 0 else 'lavere'} enn {top_name}."
