"""The sentences that the search shows about cards, such as "I Speed kan 6 legges på 7."

Each sentence names its game and its cards, so it is true whatever the query meant. The engine
decides what fits. A card is an index here: 0 to 12 for ace to king, and then the joker.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple, TypedDict

from speed_engine.cards import JOKERS, RANKS, steps
from speed_engine.games.speed.rules import PRESETS, STANDARD, fits, rank_fits
from speed_engine.tabletop import ligretto
from speed_trainer.wording import listed, rank_name, sentence

ACE = RANKS.index("A")
JOKER = len(RANKS)
CARDS = range(JOKER + 1)


class SearchFact(TypedDict):
    text: str
    fits: bool
    location: str
    """The address of the section that has the rule."""


class SearchFacts(TypedDict):
    pairs: list[list[SearchFact]]
    """Indexed by the card that is laid, and then by the card that it is laid on."""
    neighbours: list[SearchFact]
    """What can be laid on each card."""


class GameFacts(ABC):
    """Writes the sentences for one game."""

    @abstractmethod
    def pair(self, card: int, top: int) -> SearchFact:
        """Whether `card` can be laid on `top`."""

    @abstractmethod
    def neighbours(self, top: int) -> SearchFact:
        """What can be laid on `top`."""

    def for_all_cards(self) -> SearchFacts:
        return SearchFacts(
            pairs=[[self.pair(card, top) for top in CARDS] for card in CARDS],
            neighbours=[self.neighbours(top) for top in CARDS],
        )


class Wording(NamedTuple):
    """The wording that differs between the games in which a card fits one rank up or down."""

    game: str
    same_rank: str
    """The sentence to add after saying that a card does not fit on its own rank."""
    place: str = ""
    """Where the rule holds, in a game that also has other places to lay a card."""


class OneUpOrDown(GameFacts):
    """A game without jokers that lays cards as Speed does."""

    def __init__(self, wording: Wording, location: str) -> None:
        self._wording = wording
        self._location = location

    def pair(self, card: int, top: int) -> SearchFact:
        if JOKER in (card, top):
            return self._joker(card, top)
        game, _, place = self._wording
        allowed = rank_fits(card, top, STANDARD)
        verb = "kan" if allowed else "kan ikke"
        verdict = f"I {game} {verb} {rank_name(card)} legges på {rank_name(top)}{place}."
        return SearchFact(
            text=f"{verdict} {self._reason(card, top)}",
            fits=allowed,
            location=self._rule_location(card, top),
        )

    def neighbours(self, top: int) -> SearchFact:
        if top == JOKER:
            return self._joker(JOKER, JOKER)
        game, _, place = self._wording
        name = rank_name(top)
        verdict = f"I {game} kan {_fitting_names(top)} legges på {name}{place}."
        reverse = sentence(f"{name} kan også legges på dem.")
        return SearchFact(text=f"{verdict} {reverse}", fits=True, location=self._location)

    def _reason(self, card: int, top: int) -> str:
        if card == top:
            return self._wording.same_rank
        if not rank_fits(card, top, STANDARD):
            return f"På {rank_name(top)} passer {_fitting_names(top)}."
        if ACE in (card, top):
            return "Esset ligger mellom konge og 2."
        return "Det er ett høyere." if steps(card, top) > 0 else "Det er ett lavere."

    def _rule_location(self, card: int, top: int) -> str:
        return self._location

    def _joker(self, card: int, top: int) -> SearchFact:
        text = f"I {self._wording.game} er ikke jokerne med."
        return SearchFact(text=text, fits=False, location=self._location)


class Speed(OneUpOrDown):
    """Speed under one of its names, with a link to each rule's section and a joker variant."""

    def __init__(self, game: str) -> None:
        same_rank = "Samme verdi er bare lov hvis dere avtaler det først."
        super().__init__(Wording(game, same_rank), "regler/#legge")

    def _rule_location(self, card: int, top: int) -> str:
        if card == top:
            return "sporsmal/#samme-verdi"
        if ACE in (card, top) and rank_fits(card, top, STANDARD):
            return "sporsmal/#ess"
        # `sporsmal/#ess` begins with "Ja", so a pair that does not fit must not link there.
        skips_the_ace = {steps(card, ACE), steps(top, ACE)} == {-1, 1}
        return "regler/#ess" if skips_the_ace else self._location

    def _joker(self, card: int, top: int) -> SearchFact:
        # Nothing is ever laid on a joker, because it leaves the game at once.
        allowed = top != JOKER and fits(JOKERS[0], f"{RANKS[top]}S", PRESETS["wild"])
        rule = (
            f"I Speed med joker kan joker legges på {rank_name(top)}."
            if allowed
            else "I Speed med joker passer jokeren på alle kort, og så går den ut av spillet."
        )
        text = f"{rule} Ellers er ikke jokerne med."
        return SearchFact(text=text, fits=allowed, location="varianter/#joker")


class Ligretto(GameFacts):
    """Ligretto's cards are numbers, so the ace stands for 1."""

    def pair(self, card: int, top: int) -> SearchFact:
        laid, under = _ligretto_card(card), _ligretto_card(top)
        if not (laid and under):
            return self._no_such_card()
        move = f"{ligretto.number(laid)} legges på {ligretto.number(under)}"
        if ligretto.fits(laid, under):
            return self._fact(f"I Ligretto kan {move}, men bare i samme farge.", allowed=True)
        return self._fact(f"I Ligretto kan ikke {move}. {_where_it_goes(laid)}", allowed=False)

    def neighbours(self, top: int) -> SearchFact:
        under = _ligretto_card(top)
        if not under:
            return self._no_such_card()
        fitting = [ligretto.number(card) for card in ligretto.DECK if ligretto.fits(card, under)]
        number = ligretto.number(under)
        verdict = (
            f"I Ligretto kan {fitting[0]} legges på {number} i samme farge."
            if fitting
            else f"I Ligretto kan ingen kort legges på {number}."
        )
        return self._fact(f"{verdict} {_where_it_goes(under)}", allowed=bool(fitting))

    def _no_such_card(self) -> SearchFact:
        lowest, *_, highest = ligretto.NUMBERS
        return self._fact(f"I Ligretto går kortene bare fra {lowest} til {highest}.", allowed=False)

    def _fact(self, text: str, *, allowed: bool) -> SearchFact:
        return SearchFact(text=text, fits=allowed, location="ligretto/#spill")


def _fitting_names(top: int) -> str:
    """The ranks that fit `top` in Speed, the lower first: "6 og 8"."""
    fitting = [rank for rank in range(len(RANKS)) if rank_fits(rank, top, STANDARD)]
    fitting.sort(key=lambda rank: steps(rank, top))
    return listed([rank_name(rank) for rank in fitting])


def _ligretto_card(card: int) -> str | None:
    """The Ligretto card for this index, always in one colour. None for a court card or joker."""
    name = f"{ligretto.COLOURS[0]}{card + 1}"
    return name if name in ligretto.DECK else None


def _where_it_goes(card: str) -> str:
    if ligretto.starts_pile(card):
        return "En ener starter en ny bunke."
    under = next(top for top in ligretto.DECK if ligretto.fits(card, top))
    return f"{ligretto.number(card)} passer bare på {ligretto.number(under)}."
