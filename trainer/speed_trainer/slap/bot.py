"""The bot in Stress with a slap."""

from speed_engine.game import Act
from speed_engine.slap import Table
from speed_trainer.relatives.bot import Plan
from speed_trainer.relatives.rows import RowsMind


class SlapMind(RowsMind[Table]):
    def slap(self, view: Table) -> Plan:
        return Plan(Act(self.seat, "slap"), self.level.slap_ms)
