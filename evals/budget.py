"""Caps on what is paid for. Calls replayed from the cache are free."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field

from supportpilot.errors import InputError
from supportpilot.settings import Settings
from supportpilot.turn import Usage

STOPPED = "Stopped at the cap on spending."
_AT_ONCE = 16


@dataclass
class Budget:
    """Safe to share between threads."""

    max_cost: float | None = None
    max_tokens: int | None = None
    cost: float = 0
    tokens: int = 0
    _dearest: tuple[float, int] = (0, 0)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def require_prices(self, settings: Settings) -> None:
        if self.max_cost is not None and None in (settings.llm_price_input, settings.llm_price_output):
            raise InputError("--max-cost needs LLM_PRICE_INPUT and LLM_PRICE_OUTPUT. Set them, or use --max-tokens.")

    def pay(self, paid: Usage) -> None:
        cost, tokens = paid.cost or 0, paid.input_tokens + paid.output_tokens
        with self._lock:
            self.cost, self.tokens = self.cost + cost, self.tokens + tokens
            self._dearest = (max(self._dearest[0], cost), max(self._dearest[1], tokens))

    def allows_another(self, running: int) -> bool:
        """Leaves room for the running jobs and one more, each as dear as the dearest so far."""
        with self._lock:
            caps = zip((self.max_cost, self.max_tokens), (self.cost, self.tokens), self._dearest, strict=True)
        return all(
            spent + dearest * (running + 1) <= cap and (dearest > 0 or not running)
            for cap, spent, dearest in caps
            if cap is not None
        )

    def spend_on(self, jobs: Iterable[Callable[[], Usage]]) -> bool:
        """Does the jobs, many at a time, and pays what each returns. False if the cap left some undone."""
        running: set[Future[None]] = set()
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            for job in jobs:
                while running and (len(running) >= _AT_ONCE or not self.allows_another(len(running))):
                    ended, running = wait(running, return_when=FIRST_COMPLETED)
                    for future in ended:
                        future.result()
                if not running and not self.allows_another(0):
                    return False
                running.add(pool.submit(self._do, job))
            for future in running:
                future.result()
        return True

    def _do(self, job: Callable[[], Usage]) -> None:
        self.pay(job())
