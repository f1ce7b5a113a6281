"""Posts the events of findings to the site's webhook, signed as Standard Webhooks describes."""

import base64
import hmac
import logging
import time
from collections.abc import Callable
from datetime import datetime, timedelta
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
_TIMEOUT_S = 5  # each for connecting, sending and the answer
_LEASE = timedelta(seconds=4 * _TIMEOUT_S)
_LONGEST_WAIT_S = 600  # it never gives up


class WebhookSender:
    def __init__(
        self, database: Database, webhook: Webhook, clock: Callable[[], datetime] = utc_now
    ) -> None:
        self._database = database
        self._webhook = webhook
        self._clock = clock
        self._client = httpx.Client(timeout=_TIMEOUT_S)

    def start(self) -> None:
        """Delivers in a daemon thread. After a crash, an event is resent when its lease ends."""
        Thread(target=self._keep_delivering, name="webhook", daemon=True).start()

    def deliver(self, *, stragglers: bool = True) -> None:
        """Sends all due events. It stops at the first failure, to spare a receiver that is down."""
        outbox.enrol(self._database, self._clock(), stragglers=stragglers)
        while delivery := outbox.claim(self._database, self._clock(), self._clock() + _LEASE):
            if trouble := self._post(delivery):
                wait_s = min(2 ** (delivery.attempt - 1), _LONGEST_WAIT_S)
                outbox.settle(self._database, delivery, self._clock() + timedelta(seconds=wait_s))
                message = "The webhook did not take finding %s (%s). The next try is in %s s."
                _log.warning(message, delivery.finding, trouble, wait_s)
                return
            outbox.settle(self._database, delivery, None)

    def _keep_delivering(self) -> None:
        for poll in count():
            try:
                self.deliver(stragglers=poll % _POLLS_PER_SWEEP == 0)
            except AgentError as error:
                _log.warning("The outbox must wait. %s", error)
                time.sleep(_TIMEOUT_S)
            except Exception:  # noqa: BLE001
                _log.exception("The outbox failed, and will try again")
                time.sleep(_TIMEOUT_S)
            time.sleep(_POLL_S)

    def _post(self, delivery: outbox.Delivery) -> str | None:
        """Sends one event. Returns what went wrong, or None."""
        body, sent_at = self._body(delivery), str(int(time.time()))
        signed = f"{delivery.message_id}.{sent_at}.".encode() + body
        signature = base64.b64encode(hmac.digest(self._webhook.key, signed, "sha256")).decode()
        headers = {
            "content-type": "application/json",
            "webhook-id": delivery.message_id,
            "webhook-timestamp": sent_at,
            "webhook-signature": f"v1,{signature}",
        }
        try:
            # As a stream, so that the answer's body is never read.
            with self._client.stream("POST", self._webhook.url, content=body, headers=headers) as r:
                return None if r.is_success else f"status {r.status_code}"
        except httpx.HTTPError as error:
            return str(error) or type(error).__name__

    def _body(self, delivery: outbox.Delivery) -> bytes:
        (finding,) = list_findings(self._database, ids=[delivery.finding])
        event = next(each for each in finding.events if each.id == delivery.event)
        kind = f"finding.{event.kind.replace(' ', '_')}"
        data = {"event": event, "finding": finding}
        return msgspec.json.encode({"type": kind, "timestamp": event.at, "data": data})
