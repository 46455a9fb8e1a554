"""The answer to every question on `sporsmal/`, grouped by topic.

The questions page, the cheat sheet, the search and the scorekeeper all read these, so they cannot
disagree. Two children must be able to apply each ruling without a judge. The key of a topic or a
ruling is its anchor on `sporsmal/`, and a page shows a ruling with `#!ruling samtidig`.
"""

from typing import Literal, NamedTuple

from speed_engine.games.speed.rules import HAND_SIZE, STANDARD
from speed_trainer.wording import spelled


class Ruling(NamedTuple):
    label: str
    """A few words that name the situation, for a button or a list."""
    verdict: str
    """One sentence that names its own subject, so it is true whichever question led to it."""
    more: str
    """What follows from the verdict. May be empty."""
    house: bool = False
    """Whether this is our own ruling, because no source settles the question."""
    yes_or_no: Literal["Ja", "Nei", ""] = ""
    """The short answer to the heading on `sporsmal/`, which may be wrong for another wording."""


class Topic(NamedTuple):
    title: str
    rulings: dict[str, Ruling]


_HAND = spelled(HAND_SIZE)

_LAYING = {
    "samme-verdi": Ruling(
        "7 på 7",
        "Du kan ikke legge et kort på et annet med samme verdi.",
        "Verken 7 på 7 eller dame på dame er lov.",
        yes_or_no="Nei",
    ),
    "ess": Ruling(
        "Ess på konge",
        "Esset passer på både konge og 2.",
        "Du kan også legge konge eller 2 på ess. Men du kan ikke hoppe over esset og legge 2 på "
        "konge.",
        yes_or_no="Ja",
    ),
    "farge": Ruling(
        "Rødt på svart",
        "Fargen spiller ingen rolle i Speed.",
        "Bare verdien teller, så du kan blande rødt og svart som du vil.",
        yes_or_no="Nei",
    ),
    "hvilken-bunke": Ruling(
        "På den andres bunke",
        "Alle kan legge på alle midtbunkene.",
        "Det spiller ingen rolle hvem som snudde det første kortet.",
        yes_or_no="Ja",
    ),
    "snu-rekke": Ruling(
        "Opp og ned igjen",
        "Du kan legge oppover og nedover om hverandre.",
        "Det er lov å legge 7, 8 og så 7 igjen.",
        yes_or_no="Ja",
    ),
    "flere-kort": Ruling(
        "Flere kort på en gang",
        "Du må legge ett kort om gangen, med én hånd.",
        "Du kan legge mange rett etter hverandre, men motstanderen kan smette inn imellom.",
        yes_or_no="Nei",
    ),
    "angre": Ruling(
        "Noen vil angre",
        "Har du lagt et kort som passer, kan du ikke ta det tilbake.",
        "Et kort er lagt så snart det berører bunken.",
        yes_or_no="Nei",
    ),
    "for-mange-kort": Ruling(
        "For mange kort på hånden",
        f"Har du mer enn {_HAND} kort på hånden, går de ekstra tilbake i trekkbunken.",
        "Motstanderen trekker dem fra hånden din uten å se.",
        house=True,
    ),
    "dekke-bunken": Ruling(
        "Noen dekker bunken",
        "Det er ikke lov å holde hånden eller et kort over en bunke.",
        "Alle løfter hendene. Tell ned, og spill videre.",
        house=True,
        yes_or_no="Nei",
    ),
    "kort-pa-gulvet": Ruling(
        "Et kort falt på gulvet",
        "Faller et kort på gulvet, stopper alle til det er tilbake der det kom fra.",
        "Tell ned, og spill videre.",
        house=True,
    ),
}
_WHO_WAS_FIRST = {
    "samtidig": Ruling(
        "Begge la samtidig",
        "Legger to spillere på samme bunke, gjelder kortet som traff bunken først.",
        "Det andre kortet blir liggende hvis det passer oppå. Ellers går det tilbake på hånden. "
        "Det er ikke feil å komme for sent, og dere tar det ikke om igjen.",
    ),
    "hvem-var-forst": Ruling(
        "Ingen så hvem som var først",
        "Hvis ingen så hvem som la først, gjelder kortet som ligger underst.",
        "Det øverste går tilbake på hånden hvis det ikke passer oppå.",
        house=True,
    ),
}
_WRONG_CARDS = {
    "feil-kort": Ruling(
        "Noen la feil kort",
        "Et kort som ikke passer, går tilbake på hånden.",
        "Så spiller dere videre.",
        house=True,
    ),
    "feil-kort-senere": Ruling(
        "Vi så feilen for sent",
        "Et kort som ble lagt feil, blir liggende hvis noen har lagt oppå det.",
        "Spill videre på det øverste kortet.",
        house=True,
    ),
    "feil-siste-kort": Ruling(
        "Det siste kortet var feil",
        "Passer ikke det siste kortet ditt, går det tilbake på hånden.",
        "Ingen har vunnet ennå, så runden fortsetter.",
        house=True,
    ),
}
_STUCK = {
    "ingen-kan-legge": Ruling(
        "Ingen kan legge",
        "Når ingen kan legge, teller dere ned og snur ett kort fra hver reservebunke.",
        "Sjekk først at alle har fylt opp hånden. Står dere fortsatt fast, snur dere igjen.",
    ),
    "bare-jeg": Ruling(
        "Bare én står fast",
        "Er det bare du som står fast, må du vente.",
        f"Fyll opp til {_HAND} kort, men ikke trekk flere. Dere snur ikke så lenge noen kan legge.",
    ),
    "tomme-reserver": Ruling(
        "Reservebunkene er tomme",
        "Står dere fast med tomme reservebunker, lager dere nye av midtbunkene.",
        "La det øverste kortet i hver midtbunke ligge. Stokk resten, lag en reservebunke til hver, "
        "og snu.",
    ),
    "en-reserve": Ruling(
        "Én reservebunke er tom",
        "Er én reservebunke tom, snur dere bare der det er kort igjen.",
        "Dere lager ikke nye reservebunker før alle er tomme.",
        house=True,
    ),
    "ma-jeg-legge": Ruling(
        "Noen venter med et kort",
        "Det er lov å vente med et kort som passer.",
        "Men dere snur ikke så lenge noen kan legge, så til slutt må kortet ned.",
        house=True,
    ),
    "sa-fast": Ruling(
        "Vi snudde, men noen kunne legge",
        "Snudde dere selv om noen kunne legge, blir de snudde kortene liggende.",
        "Ingen får straff. Spill videre.",
        house=True,
    ),
    "snudde-for-tidlig": Ruling(
        "Noen snudde for tidlig",
        "Snur noen for tidlig, legger dere de snudde kortene under hver sin reservebunke.",
        "Tell ned på nytt, og snu samtidig.",
        house=True,
    ),
    "kikker": Ruling(
        "Noen kikket før de snudde",
        "Snu kortet bort fra deg selv, så alle ser det samtidig.",
        "Har noen kikket på kortet, legger dere det under reservebunken det kom fra.",
        house=True,
    ),
    "dod-runde": Ruling(
        "Det hjelper ikke å snu",
        "Kan ingen komme videre uansett hva dere snur, er runden uavgjort.",
        "Fyll opp hånden først. Se så gjennom midtbunkene og reservebunkene. Kan dere ikke "
        "legge på noen av de kortene, er runden over. Ingen får poeng.",
        house=True,
    ),
}
_WINNING = {
    "tom-hand": Ruling(
        "Bare hånden er tom",
        "Du har ikke vunnet før både hånden og trekkbunken er tomme.",
        "Trekk nye kort, og spill videre.",
        yes_or_no="Nei",
    ),
    "rope": Ruling(
        "Glemte å rope «Speed»",
        "Du vinner selv om du glemmer å rope «Speed».",
        "Det som teller, er hvem som først ble kvitt alle kortene.",
        house=True,
        yes_or_no="Nei",
    ),
    "likt": Ruling(
        "Ferdige samtidig",
        "Blir begge ferdige samtidig, er runden uavgjort.",
        "Ingen får poeng, og dere spiller runden om igjen.",
        house=True,
    ),
}
_BEFORE_THE_START = {
    "antall-spillere": Ruling(
        "Hvor mange kan spille?",
        "Vanlig Speed er for to spillere.",
        "",
    ),
    "tre-eller-fire": Ruling(
        "Vi er tre eller fire",
        "Med ekte kort kan tre eller fire spille Speed sammen.",
        "Da har hver spiller sin egen midtbunke, og alle kan legge på alle bunkene.",
        house=True,
        yes_or_no="Ja",
    ),
    "antall-kort": Ruling(
        "Hvor mange kort får vi?",
        f"Når dere er to, får hver spiller {STANDARD.cards_each} kort: {_HAND} på hånden og "
        f"{STANDARD.draw} i trekkbunken.",
        "Resten ligger i midten.",
    ),
    "hvem-deler": Ruling(
        "Hvem stokker og deler ut?",
        "Den som tapte forrige runde, stokker og deler ut.",
        "I første runde kan hvem som helst gjøre det. Den andre kan ta av etter stokkingen.",
        house=True,
    ),
    "se-pa-kortene": Ruling(
        "Se på kortene før start",
        "Før start kan du se på kortene du har på hånden, men ingen andre kort.",
        "Du kan sortere hånden både før og under runden.",
        house=True,
        yes_or_no="Ja",
    ),
    "hvem-begynner": Ruling(
        "Hvem begynner?",
        "Alle begynner samtidig, og ingen venter på tur.",
        "Runden er i gang når dere har snudd midtkortene.",
    ),
    "joker": Ruling(
        "Skal jokerne være med?",
        "Jokerne er ikke med i vanlig Speed.",
        "Ta dem ut før dere stokker.",
        yes_or_no="Nei",
    ),
}
_NAMES = {
    "stress": Ruling(
        "Speed eller Stress?",
        "Vanlig Stress er det samme spillet som Speed.",
        "Men to andre spill heter også Stress: Stress med klask og Stress med fire like.",
    ),
    "spit": Ruling(
        "Speed eller Spit?",
        "Spit er et annet spill enn Speed, men på engelsk blir navnet brukt om begge.",
        "I Spit har du fem bunker på bordet, og dere spiller flere omganger.",
        yes_or_no="Nei",
    ),
}

TOPICS = {
    "nar-dere-legger": Topic("Når dere legger", _LAYING),
    "forst": Topic("Hvem var først?", _WHO_WAS_FIRST),
    "feil": Topic("Feil kort", _WRONG_CARDS),
    "star-fast": Topic("Når dere står fast", _STUCK),
    "hvem-vant": Topic("Hvem vant?", _WINNING),
    "for-start": Topic("Før dere starter", _BEFORE_THE_START),
    "navn": Topic("Navnet på spillet", _NAMES),
}
RULINGS = {key: ruling for topic in TOPICS.values() for key, ruling in topic.rulings.items()}
