"""What the scorekeeper on `ved-bordet/` knows about cards.

That page never starts the Python runtime, so its answers are worked out when the site is built.
"""

from typing import TypedDict

from speed_engine.cards import RANKS, Card
from speed_engine.games.speed.deal import even_head_start
from speed_engine.games.speed.rules import HAND_SIZE, STANDARD, fits
from speed_engine.scoring import DEFAULT_POINTS
from speed_engine.tabletop import ligretto
from speed_engine.tabletop.group import SEATINGS, Seating, after_win
from speed_site.figures.examples import rule, run
from speed_site.figures.seating import from_above
from speed_site.rulings import TOPICS, Topic
from speed_trainer.links import MOST_AT_TABLE, Param
from speed_trainer.match.setup import MOST_POINTS, MOST_ROUNDS
from speed_trainer.names import LONGEST_NAME
from speed_trainer.wording import RANK_SIGNS, rank_name, spelled, why

_OMITTED_TOPIC = "navn"
"""The one topic on `sporsmal/` that never comes up during play."""
_SOLO_STEPS = [
    "Stokk, og legg to kort med bildesiden opp. Resten er trekkbunken din.",
    f"Ha {spelled(HAND_SIZE)} kort på hånden. Legg ett høyere eller ett lavere, og trekk et nytt.",
    "Står du fast? Bank tre ganger i bordet, og legg et hvilket som helst kort.",
    "Stopp klokka når alle kortene er lagt. Det går alltid opp!",
]


class DealStep(TypedDict):
    title: str
    text: str
    picture: str
    """The picture as HTML."""


class SeatingData(TypedDict):
    players: int
    decks: int
    draw: int
    cards_each: int
    most_head_start: int
    deal: list[DealStep]
    play: list[DealStep]
    after_win: dict[str, tuple[int, int]]
    """The next head starts for a winner and an opponent, keyed by their current ones: "2,-2"."""


class RankData(TypedDict):
    sign: str
    name: str
    cards: tuple[Card, Card]
    """The card that shows this rank on the pile, and the one that shows it being laid."""
    under: list[tuple[bool, str]]
    """Indexed by the rank that is laid on this one: whether it fits, and why."""


class RulingData(TypedDict):
    label: str
    verdict: str
    more: str
    house: bool


class TopicData(TypedDict):
    title: str
    rulings: list[RulingData]


class ScorekeeperLimits(TypedDict):
    players: tuple[int, int]
    decks: tuple[int, int]
    best_of: tuple[int, int]
    points: tuple[int, int]
    name: int


class ScorekeeperParams(TypedDict):
    players: str
    head_start: str


class SoloData(TypedDict):
    steps: list[str]
    fastest_ms: int
    """A shorter time is assumed to be an accidental press, and never counts as a best time."""


class LigrettoData(TypedDict):
    players: tuple[int, int]
    deck: int
    stack: int
    gain: int
    loss: int
    target: int


class ScorekeeperData(TypedDict):
    params: ScorekeeperParams
    limits: ScorekeeperLimits
    best_of: int
    points: int
    seatings: list[SeatingData]
    even: dict[str, list[int]]
    """How many extra cards the winner of a two-player round should have had to make it even.

    The key is the winner's actual number of extra cards. The index is the loser's cards left.
    """
    games_each: int
    """The games for each player in a tournament that is to fit into one school lesson."""
    heat_minutes: int
    """A guess at the time to find a table, shuffle, deal and play, shown with "omtrent"."""
    topics: list[TopicData]
    ranks: list[RankData]
    solo: SoloData
    ligretto: LigrettoData


def scorekeeper_data() -> ScorekeeperData:
    most, each = STANDARD.most_head_start, STANDARD.cards_each
    return ScorekeeperData(
        params={"players": Param.PEOPLE, "head_start": Param.HEAD_START},
        limits={
            "players": (2, MOST_AT_TABLE),
            "decks": (1, 999),
            "best_of": (1, MOST_ROUNDS),
            "points": (1, MOST_POINTS),
            "name": LONGEST_NAME,
        },
        best_of=3,
        points=DEFAULT_POINTS,
        seatings=[_seating(seating) for seating in SEATINGS.values()],
        # With the winner in the second seat, a head start is the winner's extra cards.
        even={
            str(extra): [even_head_start((left, 0), extra) for left in range(each - extra + 1)]
            for extra in range(-most, most + 1)
        },
        games_each=5,
        heat_minutes=3,
        topics=[_topic(topic) for key, topic in TOPICS.items() if key != _OMITTED_TOPIC],
        ranks=[_rank(rank) for rank in range(len(RANKS))],
        solo={"steps": _SOLO_STEPS, "fastest_ms": 10_000},
        ligretto=LigrettoData(
            players=(min(ligretto.ROWS), 12),
            deck=len(ligretto.DECK),
            stack=ligretto.STACK,
            gain=ligretto.GAIN,
            loss=ligretto.LOSS,
            target=ligretto.TARGET,
        ),
    )


def _topic(topic: Topic) -> TopicData:
    rulings = [
        RulingData(label=ruling.label, verdict=ruling.verdict, more=ruling.more, house=ruling.house)
        for ruling in topic.rulings.values()
    ]
    return TopicData(title=topic.title, rulings=rulings)


def _seating(seating: Seating) -> SeatingData:
    extras = range(-seating.most_head_start, seating.most_head_start + 1)
    next_head_starts = {
        f"{winner},{other}": after_win(winner, other, seating)
        for winner in extras
        for other in extras
    }
    return SeatingData(
        players=seating.players,
        decks=seating.decks,
        draw=seating.draw,
        cards_each=seating.cards_each,
        most_head_start=seating.most_head_start,
        deal=_deal(seating),
        play=_play(seating),
        after_win={before: after for before, after in next_head_starts.items() if after},
    )


def _deal(seating: Seating) -> list[DealStep]:
    decks = "to kortstokker" if seating.decks > 1 else "én kortstokk"
    rest = " Kortet som er til overs, legger dere bort." if seating.left_over else ""
    steps = {
        "hands": (
            f"Stokk, og del ut {HAND_SIZE} kort til hver",
            f"Dette er hånden din. Bruk {decks} uten jokere.",
        ),
        "draws": (
            f"Del ut {seating.draw} nye kort til hver",
            "Dette er trekkbunken. Den ligger foran deg med bildesiden ned.",
        ),
        "piles": (
            f"Legg {seating.players} kort i midten",
            "De blir til hver sin midtbunke. Ikke snu dem ennå.",
        ),
        "reserves": (
            f"Legg {seating.reserve} kort ved hver midtbunke",
            f"Dette er reservebunkene.{rest}",
        ),
    }
    return [
        DealStep(title=title, text=text, picture=from_above(seating, part))
        for part, (title, text) in steps.items()
    ]


def _play(seating: Seating) -> list[DealStep]:
    piles = "begge" if seating.players == 2 else "alle"
    return [
        DealStep(
            title="Legg ett høyere eller ett lavere",
            text=f"Bruk {piles} midtbunkene, og ikke vent på tur. Fargen spiller ingen rolle. "
            f"Trekk nye kort, så du alltid har {spelled(HAND_SIZE)} på hånden.",
            picture=rule("7H"),
        ),
        DealStep(
            title="Esset går rundt hjørnet",
            text="Etter 10 kommer knekt, dame, konge og ess, og så 2 igjen. Du kan gå begge veier.",
            picture=run("TH JC QD KS AH 2C"),
        ),
        DealStep(
            title="Bli kvitt alle kortene først!",
            text="Kan ingen legge, snur dere ett kort fra hver reservebunke over på midtbunken.",
            picture=from_above(seating, "reserves"),
        ),
    ]


def _rank(rank: int) -> RankData:
    top, cards = RANKS[rank] + "H", [sign + "S" for sign in RANKS]
    return RankData(
        sign=RANK_SIGNS[rank],
        name=rank_name(rank),
        cards=(top, cards[rank]),
        under=[(fits(card, top, STANDARD), why(card, [top], STANDARD)) for card in cards],
    )
