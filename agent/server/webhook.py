"""Posts the events of findings to the site's webhook, signed as Standard Webhooks describes."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from itertools import count
from threading import Thread

import httpx
import msgspec

from agent.errors import AgentError
from agent.server.settings import Webhook
from agent.store import outbox
from agent.store.database import Database
from agent.store.findings import list_findings
from agent.store.server_schema import utc_now

_log = logging.getLogger(__name__)
_POLL_S = 0.5
_POLLS_PER_SWEEP = 20  # for events that were committed out of order
_AFTER_FAULT_S = 5
_TIMEOUT_S = 20  # for the whole exchange; the specification asks for 15 to 30
_LEASE = timedelta(seconds=_TIMEOUT_S + 10)
_LONGEST_WAIT_S = 600  # it never gives up
_LONGEST_RETRY_AFTER_S = 86_400
_OVERLOADED = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.BAD_GATEWAY, HTTPStatus.GATEWAY_TIMEOUT)


class WebhookSender:
    def __init__(
        self, database: Database, webhook: Webhook, clock: Callable[[], datetime] = utc_now
    ) -> None:
        self._database = database
        self._webhook = webhook
        self._clock = clock
        self._signer = webhook.signer()
        self._certificates = httpx.create_ssl_context()
        self._resting_until = datetime.min  # noqa: DTZ901 - the store's times are naive UTC
        if webhook.has_plain_secret:
            _log.warning(
                "The webhook's secret is plain text, which Standard Webhooks libraries misread. "
                "This prints the same key in their form: "
                "echo whsec_$(printf %s 'THE SECRET' | openssl base64 -A)"
            )

    def start(self) -> None:
        """Delivers in a daemon thread. After a crash, an event is resent when its lease ends."""
        Thread(target=self._keep_delivering, name="webhook", daemon=True).start()

    def deliver(self, *, stragglers: bool = True) -> None:
        """Sends all due events. It stops at the first failure, to spare a receiver that is down."""
        if self._clock() < self._resting_until:
            return
        outbox.enrol(self._database, self._clock(), stragglers=stragglers)
        while delivery := outbox.claim(
            self._database, self._clock(), self._clock() + _LEASE, self._webhook.carer
        ):
            try:
                answer = asyncio.run(asyncio.wait_for(self._post(delivery), _TIMEOUT_S))
            except (httpx.HTTPError, asyncio.TimeoutError) as error:
                self._retry(delivery, str(error) or type(error).__name__)
                return
            if not answer.is_success:
                self._refused(delivery, answer)
                return
            outbox.settle(self._database, delivery, None)

    def _refused(self, delivery: outbox.Delivery, answer: httpx.Response) -> None:
        if answer.status_code == HTTPStatus.GONE:
            self._resting_until = datetime.max  # noqa: DTZ901
            _log.error(
                "The webhook answered 410 Gone, so nothing more is posted. Events are kept: "
                "correct or remove `webhook` in config.yml, and restart the server."
            )
            outbox.settle(self._database, delivery, self._clock())
            return
        asked_s = _retry_after_s(answer.headers.get("retry-after", ""), self._clock())
        again_at = self._retry(delivery, f"status {answer.status_code}", asked_s)
        if asked_s or answer.status_code in _OVERLOADED:  # it wants no other event either
            self._resting_until = again_at

    def _retry(self, delivery: outbox.Delivery, trouble: str, asked_s: float = 0) -> datetime:
        wait_s = max(min(2 ** (delivery.attempt - 1), _LONGEST_WAIT_S), asked_s)
        again_at = self._clock() + timedelta(seconds=wait_s)
        outbox.settle(self._database, delivery, again_at)
        message = "The webhook did not take finding %s (%s). The next try is in %.0f s."
        _log.warning(message, delivery.finding, trouble, wait_s)
        return again_at

    def _keep_delivering(self) -> None:
        for poll in count():
            try:
                self.deliver(stragglers=poll % _POLLS_PER_SWEEP == 0)
            except AgentError as error:
                _log.warning("The outbox must wait. %s", error)
                time.sleep(_AFTER_FAULT_S)
            except Exception:  # noqa: BLE001
                _log.exception("The outbox failed, and will try again")
                time.sleep(_AFTER_FAULT_S)
            time.sleep(_POLL_S)

    async def _post(self, delivery: outbox.Delivery) -> httpx.Response:
        body, sent_at = self._body(delivery), datetime.now(timezone.utc)
        headers = {
            "content-type": "application/json",
            "webhook-id": delivery.message_id,
            "webhook-timestamp": str(int(sent_at.timestamp())),
            "webhook-signature": self._signer.sign(delivery.message_id, sent_at, body),
        }
        async with (
            httpx.AsyncClient(timeout=None, verify=self._certificates) as client,
            # As a stream, so that the answer's body is never read.
            client.stream("POST", self._webhook.url, content=body, headers=headers) as answer,
        ):
            return answer

    def _body(self, delivery: outbox.Delivery) -> bytes:
        (finding,) = list_findings(
            self._database, ids=[delivery.finding], viewer=self._webhook.carer
        )
        event = next(each for each in finding.events if each.id == delivery.event)
        kind = f"finding.{event.kind.replace(' ', '_')}"
        data = {"event": event, "finding": finding}
        return msgspec.json.encode({"type": kind, "timestamp": event.at, "data": data})


def _retry_after_s(header: str, now: datetime) -> float:
    """The header holds seconds or a date. It is 0 if it holds neither."""
    wait_s = 0.0
    with suppress(ValueError, OverflowError):
        if header.isdecimal():
            wait_s = float(header)
        else:  # an HTTP date is always in GMT
            wait_s = (parsedate_to_datetime(header).replace(tzinfo=None) - now).total_seconds()
    return min(max(wait_s, 0), _LONGEST_RETRY_AFTER_S)
