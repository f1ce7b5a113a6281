import socket

import pytest
from typer.testing import CliRunner

from agent.cli import app
from agent.errors import AgentError
from agent.store.accounts import holder_of
from agent.store.database import Database
from agent.store.pins import account_for_pin
from tests.driving import heedful


def run(*arguments, **options):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, **options)


def test_a_token_works_on_a_running_server_until_it_is_revoked(server):
    added = heedful("user", "add", "Sam Ortiz", "--supervisor", env=server.env)
    client = server.client(added.stdout.splitlines()[-1])
    assert client.get("/api/session").json() == {"user": "Sam Ortiz", "role": "supervisor"}

    heedful("user", "revoke", "sam ortiz", env=server.env)

    assert client.get("/api/session").status_code == 401


def test_accounts_are_given_pins_and_tokens_and_listed():
    for arguments in (["Maria"], ["Omar"], ["tablet", "--device"]):
        run("user", "add", *arguments)
    run("user", "pin", "omar", "--choose", input="4821\n")
    pin, token = (run("user", each, "maria").stdout.split()[-1] for each in ("pin", "token"))
    run("user", "revoke", "tablet")

    database = Database.of_site()
    assert account_for_pin(database, "Maria", pin) == holder_of(database, token).account
    assert account_for_pin(database, "Omar", "4821")
    assert run("user", "list").stdout.splitlines() == [
        "Maria   inspector   token, PIN",
        "Omar    inspector   token, PIN",
        "tablet  device      revoked",
    ]


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(AgentError, match="in use"):
        run("serve", "--port", other.getsockname()[1])


@pytest.mark.parametrize("content", [None, "not a certificate"])
def test_an_unusable_certificate_is_named(tmp_path, content):
    if content:
        (tmp_path / "site.pem").write_text(content)

    with pytest.raises(AgentError, match=r"site\.pem for TLS"):
        run("serve", "--port", 0, "--cert", tmp_path / "site.pem")


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ("{webhook: {url: 'http://127.0.0.1/in'}}", "secret"),
        ("{webhook: {url: maintenance, secret: abc}}", "https://"),
        ("{requests_per_minute: 0}", "requests_per_minute"),
        ("{request_per_minute: 5}", "request_per_minute"),
    ],
)
def test_a_bad_setting_is_named(home, section, cause):
    home.mkdir()
    (home / "config.yml").write_text(f"server: {section}")

    with pytest.raises(AgentError, match=cause):
        run("serve", "--port", 0)
