"""PettingZoo's wrapper that enforces the order of calls, with a short way to what is asked at every step."""

from typing import Any

from pettingzoo.utils.wrappers import OrderEnforcingWrapper


class InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    @property
    def agents(self) -> list[str]:
        """Before a reset there are none, and the wrapper's own `__getattr__` then says so."""
        agents: list[str] = self.env.agents
        return agents

    @property
    def agent_selection(self) -> str:
        agent: str = self.env.agent_selection
        return agent

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)
