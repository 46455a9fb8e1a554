"""The bot in Speed."""

from speed_engine.cards import Card, Stack
from speed_engine.game import SEATS, Action
from speed_engine.games.speed.table import Table
from speed_engine.round import Round
from speed_trainer.bots.bot import CALM_MS, Plan, Strategy
from speed_trainer.games.speed.choice import choose_any, choose_best


class SpeedStrategy(Strategy[Table]):
    shows_late_moves = True

    _known: tuple[Card, ...] = ()
    """The bot's hand when it last chose a card. Those cards are quicker to lay in a run."""
    _tops_at_chore: Stack = ()
    """The top cards when the bot last planned to draw or offer."""
    _run_interrupted = False
    """Whether the bot has stopped to draw or offer since it last chose a card, which ends a run."""

    def plan(self, view: Table, just_moved: bool) -> Plan | None:
        in_run = just_moved and not self._run_interrupted
        # The bot finishes a run before it draws, and fills its hand before it starts a new one.
        if not view.plays(self.seat) or (view.must_draw(self.seat) and not in_run):
            return self.plan_chore(view)
        choose = choose_best if self.rng.percent(self.level.care) else choose_any
        card, pile = choose(view, self.seat, self.rng)
        planned = in_run and card in self._known
        self._known, self._run_interrupted = tuple(view.hand(self.seat)), False
        return Plan(Action(self.seat, "lay", card, pile), self.level.run_ms if planned else None)

    def untimed(self, view: Table) -> Action:
        choose = choose_best if self.level.care else choose_any
        return Action(self.seat, "lay", *choose(view, self.seat, self.rng))

    def plan_chore(self, view: Table) -> Plan | None:
        """Draw a card or offer to flip, in manual play. A calm bot does this without waiting for
        the person, so that an offer gives away nothing about the person's hand."""
        self._tops_at_chore, self._run_interrupted = view.tops, True
        if view.must_draw(self.seat):
            return Plan(
                Action(self.seat, "draw"), self.level.draw_ms, chore=True, calm_ms=CALM_MS // 2
            )
        offer = Action(self.seat, "offer")
        return Plan(offer, chore=True) if offer in view.moves(self.seat) else None

    def still_valid(self, action: Action, view: Table) -> bool:
        """The bot has to check its hand again before offering, whenever a top changes."""
        if action.verb == "offer":
            return view.tops == self._tops_at_chore
        return super().still_valid(action, view)

    @staticmethod
    def person_goes_first(round_: Round[Table]) -> bool:
        return bool(round_.table.plays(0) or round_.table.must_draw(0))

    @staticmethod
    def immediate_moves(table: Table) -> list[Action]:
        """Drawing and offering take no time."""
        return [action for seat in SEATS for action in table.moves(seat) if action.verb != "lay"]
