"""Checks each sentence of a review against the round's events.

The checker imports nothing from the product, and has its own rules and words. A sentence that
it does not know is a failure, so a new one has to be added here.
"""

import re

RANKS = "A23456789TJQK"
WORDS = "ess to tre fire fem seks sju åtte ni ti knekt dame konge".split()  # noqa: SIM905
DEFINITE_NAMES = (
    *("esset", "toeren", "treeren", "fireren", "femmeren", "sekseren", "sjueren", "åtteren"),
    *("nieren", "tieren", "knekten", "damen", "kongen"),
)
SHORT = dict(zip(RANKS, ["ess", *map(str, range(2, 11)), "knekt", "dame", "konge"], strict=True))
SUITS = {"S": "spar", "H": "hjerter", "D": "ruter", "C": "kløver"}
TIME = r"(\d+,\d\ss|\d+\smin(?: \d+\ss)?)"


def card_name(card):
    return "joker" if card[0] == "X" else f"{SUITS[card[1]]} {WORDS[RANKS.index(card[0])]}"


def definite_name(card):
    return "jokeren" if card[0] == "X" else DEFINITE_NAMES[RANKS.index(card[0])]


def rank_distance(card, top):
    gap = abs(RANKS.index(card[0]) - RANKS.index(top[0]))
    return min(gap, 13 - gap)


def how_often(count):
    return "én gang" if count == 1 else f"{count} ganger"


def median(values):
    return sorted(values)[len(values) // 2]


def is_time(text, ms):
    """To the tenth, or to the second from a minute on."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if "min" in text:
        return abs(60_000 * numbers[0] + 1000 * sum(numbers[1:]) - ms) <= 500
    return abs(1000 * numbers[0] + 100 * numbers[1] - ms) <= 50


def matches_template(text, words, *times):
    """`words` have `{}` where each time stands. A sentence may begin with a capital."""
    found = re.fullmatch(TIME.join(map(re.escape, words.split("{}"))), text, re.IGNORECASE)
    return bool(found) and all(map(is_time, found.groups(), times))


class ReviewChecker:
    """For one seat. `tables[n]` is what lay there just before `events[n]`."""

    def __init__(self, round_, seat, names, timed):
        self.events, self.tables = round_.events, round_.tables
        self.seat, self.names, self.name, self.timed = seat, names, names[seat], timed
        self.rules = self.tables[0].rules
        self.mine = [event for event in self.events if event.seat == seat]
        self.laid = [n for n in range(len(self.events)) if self.did(n, "lay")]

    def did(self, n, verb):
        return (self.events[n].seat, self.events[n].verb) == (self.seat, verb)

    def count(self, verb):
        return sum(event.verb == verb for event in self.mine)

    def fits(self, card, top):
        return card[0] == "X" or rank_distance(card, top) in (
            (0, 1) if self.rules.same_rank else (1,)
        )

    def tops(self, n):
        return [pile[-1] for pile in self.tables[n].piles] if self.tables[n].open else []

    def could_lay(self, card, n, seat=None):
        hand = self.tables[n].hands[self.seat if seat is None else seat]
        return bool(card) and card in hand and any(self.fits(card, top) for top in self.tops(n))

    def is_short(self, n, seat):
        table = self.tables[n]
        return self.rules.manual and None in table.hands[seat] and len(table.draws[seat]) > 0

    def longest(self, hand, tops):
        return max(
            (
                1 + self.longest(set(hand) - {card}, [card, tops[1 - pile]])
                for card in hand
                for pile in (0, 1)
                if card and card[0] != "X" and self.fits(card, tops[pile])
            ),
            default=0,
        )

    def stretch(self, card, n):
        """The first and last table around `n` on which the card fitted, with nothing laid."""
        first = last = n
        while self.could_lay(card, first - 1) and not self.did(first - 1, "lay"):
            first -= 1
        while last + 1 < len(self.events) and not self.did(last, "lay"):
            if not self.could_lay(card, last + 1):
                break
            last += 1
        return first, last

    def lasted(self, first, last):
        return self.events[last].time - self.events[first - 1].time

    def limit(self):
        """Twice the time in which the player finds a card that is not the next of a run."""
        found = []
        for n in self.laid:
            card = self.events[n].card
            first, _ = self.stretch(card, n)
            if first - 1 not in self.laid or card not in self.tables[first - 1].hands[self.seat]:
                found.append(self.lasted(first, n))
        usual = median(found) if len(found) >= 3 else max([4000, median(found or [0])])
        return max(2000, 2 * usual)

    def short_stretches(self):
        marks = "".join(
            "s" if self.is_short(n, self.seat) else "." for n in range(len(self.events))
        )
        return [(found.start(), found.end() - 1) for found in re.finditer("s+", marks)]

    def check_moment(self, moment):
        """Gives its kind."""
        n, card, title = moment["frame"] + 1, moment["card"], moment["title"]
        line, hand = self.check_scenes(moment["scenes"], n), self.tables[n].hands[self.seat]
        marked = [each for each, _ in line] or [card] * (card != "back")
        assert [hand[slot] for slot in moment["marked"]] == marked
        assert marked[:1] == [card] or card == "back"
        kinds = {
            f"{self.name} overså {{card}}": self.missed,
            f"{self.name} brukte lang tid på {{card}}": self.slow,
            f"{self.name} bommet med {{card}}": self.wrong,
            f"{self.name} ville snu for tidlig": self.early,
            f"{self.name} glemte å trekke": self.short,
            "{card} var et bedre valg": self.other_card,
            "Den andre bunken var bedre": self.other_pile,
            f"{self.name} fant en rekke på {WORDS[len(line) - 1]} kort": self.run,
        }
        word = definite_name(card) if card != "back" else ""
        [check] = [
            kinds[each] for each in kinds if matches_template(title, each.replace("{card}", word))
        ]
        assert title[0].isupper()
        assert moment["good"] == (check == self.run)
        if "hjørnet" in moment["lesson"]:
            assert "A" in (card[0], line[0][1][0])
        check(moment["text"], n, card, line)
        return check.__name__

    def check_scenes(self, scenes, n):
        """They show what the player saw, and legal moves. Gives each card, and what it covers."""
        hand, tops, line = list(self.tables[n].hands[self.seat]), self.tops(n), []
        if not tops:
            tops = ["back" if pile else None for pile in self.tables[n].piles]
        for number, scene in enumerate(scenes):
            assert len(scene["movements"]) == (number > 0)
            for travel in scene["movements"]:
                card, slot, pile = travel["card"], travel["source"][1], travel["target"][1]
                assert hand[slot] == card
                assert self.fits(card, tops[pile])
                line.append((card, tops[pile]))
                hand[slot], tops[pile] = None, card
            assert scene["zones"] == {"piles": tops, "hand0": hand}
        return line

    def waited(self, n, card):
        assert self.timed
        first, last = self.stretch(card, n)
        assert self.lasted(first, last) >= self.limit()
        return first, last

    def missed(self, text, n, card, line):
        first, last = self.waited(n, card)
        fitted = f"{definite_name(card)} passet på {definite_name(line[0][1])}."
        words = f"{fitted} Det gikk {{}} uten at {self.name} la noe."
        assert matches_template(text, words, self.lasted(first, last))
        start, end = self.events[first - 1].time, self.events[last].time + 2000
        assert not [e for e in self.mine if e.card[:1] == card[0] and start < e.time <= end]

    def slow(self, text, n, card, line):
        first, _ = self.waited(n, card)
        laid = next(each for each in self.laid if each >= n and self.events[each].card == card)
        it = "det" if card[0] == "A" else "den"
        fitted = f"{definite_name(card)} passet på {definite_name(line[0][1])}."
        words = f"{fitted} Det gikk {{}} før {self.name} la {it}."
        assert matches_template(text, words, self.lasted(first, laid))

    def wrong(self, text, n, card, line):
        assert (self.did(n, "wrong"), self.events[n].card, line) == (True, card, [])
        self.check_refusal(text, n)

    def early(self, text, n, card, line):
        assert self.did(n, "early")
        assert matches_template(
            text, f"{definite_name(card)} passet på {definite_name(line[0][1])}."
        )

    def short(self, text, n, _card, _line):
        [ms] = [self.lasted(a, b) for a, b in self.short_stretches() if a <= n <= b]
        assert self.timed
        assert ms >= self.limit()
        assert matches_template(text, f"{self.name} hadde for få kort på hånden i {{}}.", ms)

    def chosen(self, n, line):
        """The line is a longest one, and what was laid led to no such line."""
        event, tops = self.events[n], self.tops(n)
        hand = set(self.tables[n].hands[self.seat])
        assert self.did(n, "lay")
        assert len(line) == self.longest(hand, tops)
        assert len(line) > 1 + self.longest(
            hand - {event.card}, [event.card, tops[1 - event.place]]
        )
        return (
            event.card,
            tops[event.place],
            f"kunne {self.name} lagt {WORDS[len(line) - 1]} på rad.",
        )

    def other_card(self, text, n, card, line):
        made, _, could = self.chosen(n, line)
        assert made[0] != card[0]
        assert matches_template(
            text, f"{self.name} la {definite_name(made)}. Med {definite_name(card)} først {could}"
        )

    def other_pile(self, text, n, card, line):
        made, top, could = self.chosen(n, line)
        assert made == card
        better = f"Med {definite_name(card)} på {definite_name(line[0][1])} {could}"
        assert matches_template(
            text, f"{self.name} la {definite_name(made)} på {definite_name(top)}. {better}"
        )

    def run(self, text, n, _card, line):
        moves = [m for m in range(n, len(self.events)) if self.events[m].verb in ("lay", "flip")]
        assert 3 <= len(line) == self.longest(self.tables[n].hands[self.seat], self.tops(n))
        for m, (card, top) in zip(moves[: len(line)], line, strict=True):
            assert self.did(m, "lay")
            assert (self.events[m].card, self.tops(m)[self.events[m].place]) == (card, top)
        between = range(self.stretch(line[0][0], n)[0], moves[len(line) - 1])
        assert not any(self.did(m, "wrong") or self.did(m, "early") for m in between)
        *first, last = (definite_name(card) for card, _ in line)
        assert text == f"{self.name} la {', '.join(first)} og {last} på rad."

    def check_refusal(self, text, n):
        card, pile, tops = self.events[n].card, self.events[n].place, self.tops(n)
        assert not any(self.fits(card, top) for top in (tops if pile is None else [tops[pile]]))
        name, ranks = SHORT[card[0]], dict.fromkeys(SHORT[top[0]] for top in tops)
        true = {f"{name} er ikke nabo til {' eller '.join(ranks)}."}
        for top in tops:
            if rank_distance(card, top) == 0:
                true.add(f"{name} på {name} er samme verdi. det er ikke lov.")
            if rank_distance(card, top) == 2:
                true.add(f"{name} er to steg fra {SHORT[top[0]]}, ikke ett.")
        if any(self.fits(card, top) for top in tops):
            true = {"kortet passer bare på den andre bunken."}
        assert text.lower() in true

    def is_stuck(self, n):
        hands = enumerate(self.tables[n].hands)
        able = [seat for seat, hand in hands for card in hand if self.could_lay(card, n, seat)]
        return bool(self.tops(n)) and not (able or self.is_short(n, 0) or self.is_short(n, 1))

    def check_player(self, player):
        name, wrong, early = self.name, self.count("wrong"), self.count("early")
        times = [self.lasted(*self.stretch(self.events[n].card, n)) for n in self.laid]
        assert player["times"] == (times if self.timed else [])
        missed = f"bommet {how_often(wrong) if wrong else 'aldri'}"
        true = [
            (f"{name} la {len(times)} kort og {missed}." if times else f"{name} la ingen kort.",)
        ]
        if early:
            true.append((f"{name} ville snu {how_often(early)}, men hadde et kort som passet.",))
        if self.timed and self.rules.manual:
            true += self.chores()
        if self.timed and times:
            true.append((f"{name} brukte som regel {{}} per kort.", median(times)))
        for line, words in zip(player["findings"], true, strict=True):
            assert matches_template(line, *words), (line, words)

    def chores(self):
        short, stuck = [self.lasted(*each) for each in self.short_stretches()], []
        if short:
            longest = " til sammen, og {} på det lengste" * (len(short) > 1)
            yield (
                f"{self.name} hadde for få kort på hånden i {{}}{longest}.",
                sum(short),
                max(short),
            )
        for n, event in enumerate(self.events):
            if event.verb == "flip" and self.tops(n):
                since = n
                while self.is_stuck(since - 1) and self.events[since - 1].verb != "flip":
                    since -= 1
                offer = max(m for m in range(n) if self.did(m, "offer"))
                stuck.append(max(0, self.lasted(since, offer)))
        if stuck:
            usually, ms = "som regel " * (len(stuck) > 1), median(stuck)
            seen = f"brukte {usually}{{}} på å se det" if ms else f"så det {usually}med en gang"
            yield f"Dere sto fast og snudde {how_often(len(stuck))}. {self.name} {seen}.", ms

    def left(self, n):
        table = self.tables[n]
        return [len([*filter(None, table.hands[seat]), *table.draws[seat]]) for seat in (0, 1)]

    def check_whole(self, review):
        (one, two), start = self.left(-1), self.events[0].time
        words = (
            f"Runden tok {{}}. {self.names[0]} hadde {one} kort igjen. {self.names[1]} hadde {two}."
        )
        assert matches_template(review["summary"], words, self.events[-1].time - start)
        for n, (frame, event) in enumerate(zip(review["frames"], self.events, strict=True)):
            zones, hands = frame["scene"]["zones"], self.tables[n + 1].hands
            assert (frame["ms"], frame["left"]) == (event.time - start, self.left(n + 1))
            assert is_time(frame["time"], event.time - start)
            assert [zones["hand0"], zones["hand1"]] == [list(hand) for hand in hands]
            assert zones["piles"] == (self.tops(n + 1) or [None, None])
            self.check_frame(frame["text"], n)

    def check_frame(self, text, n):
        event, before = self.events[n], self.tables[n]
        if event.verb == "flip":
            left, right = map(card_name, self.tops(n + 1))
            stuck = "Ingen kunne legge. " * self.is_stuck(n)
            shuffled = "Bunkene er stokket. " * (before.open and not any(before.reserves))
            assert matches_template(
                text, f"{stuck}{shuffled}{left} til venstre og {right} til høyre."
            )
            return
        name, card = self.names[event.seat], event.card and card_name(event.card)
        if event.verb == "wrong":
            said, why = text.split(". ", 1)
            assert said == f"{name} prøvde {card}"
            self.check_refusal(why, n)
        elif event.verb == "lay" and card == "joker":
            taken = f" {self.names[1 - event.seat]} må ta begge bunkene."
            assert text == f"{name} la en joker.{taken * (self.left(n + 1)[event.seat] > 0)}"
        elif event.verb == "lay":
            side = ["venstre", "høyre"][self.tops(n + 1).index(event.card)]
            assert text == f"{name} la {card} til {side}."
        elif event.verb == "early":
            assert any(self.could_lay(each, n, event.seat) for each in before.hands[event.seat])
            assert text == f"{name} ville snu, men hadde et kort som passet."
        else:
            said = {"draw": "trakk et kort", "offer": "vil snu", "late": f"kom for sent med {card}"}
            assert text == f"{name} {said[event.verb]}."

    def check_tip(self, tip, moments):
        """It says no more than the review's first moment, which has been checked."""
        faults = [moment for moment in moments if not moment["good"]]
        if not faults:
            assert (tip["title"], tip["text"]) == (
                ("Lær naboene utenat", "Da slipper du å telle.")
                if self.timed
                else ("Se etter rekker", "Velg kortet som lar deg legge flere.")
            )
            return
        first = faults[0]
        kind, card = self.check_moment(first), first["card"]
        assert tip["title"] == first["lesson"]
        assert ("params" in tip) == (kind == "short")
        if kind == "slow":
            true = f"Du brukte {re.search(TIME, first['text'])[0]} på {definite_name(card)}."
        elif kind == "early":
            true = f"Du ville snu, men {definite_name(card)} passet."
        else:
            true = {
                "missed": f"{first['title']}.",
                "wrong": f"Du bommet {how_often(self.count('wrong'))}.",
                "short": first["text"],
            }.get(kind, first["text"].partition(". ")[2])
        assert tip["text"] == true
