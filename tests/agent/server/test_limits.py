import asyncio
from threading import Event

import pytest

from agent.server.json_api import RefusalError
from agent.server.limits import RateLimit, TurnQueue


def test_an_account_over_its_rate_is_let_back_when_it_was_told():
    now = 0.0
    limit = RateLimit(2, lambda: now)
    limit.spend(1)
    limit.spend(1)
    now = 20.5
    with pytest.raises(RefusalError) as refusal:
        limit.spend(1)

    assert refusal.value.headers["Retry-After"] == "40"
    now += 40
    limit.spend(1)


def test_one_persons_backlog_holds_up_nobody_else_and_a_full_queue_refuses():
    async def scene():
        queue, go, done = TurnQueue(50), Event(), []

        def stuck(number):
            return asyncio.create_task(queue.run(1, lambda: go.wait(30) and done.append(number)))

        backlog = [stuck(number) for number in range(49)]
        await asyncio.sleep(0)
        assert await queue.run(2, lambda: list(done)) == []
        backlog.append(stuck(49))
        await asyncio.sleep(0)
        with pytest.raises(RefusalError, match="too many"):
            await queue.run(2, list)
        go.set()
        await asyncio.gather(*backlog)
        assert done == list(range(50))

    asyncio.run(scene())
