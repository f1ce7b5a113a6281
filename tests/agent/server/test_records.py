import pytest

_CHECKLIST = "title: Paged tank\nsteps: [{name: %s, type: yes_no, normal: yes}]"


def pages(client, name, **query):
    after = 0
    while after is not None:
        page = client.get(f"/api/{name}", params=query | {"after": after, "limit": 2}).json()
        yield page[name]
        after = page["next"]


def test_runs_and_findings_are_read_page_by_page(server):
    inspectors = [server.account() for _ in range(3)]
    for number, inspector in enumerate(inspectors):
        file = server.home / f"domains/tank{number}.yml"
        file.write_text(_CHECKLIST % f"{['lid', 'vent', 'drain'][number]} shut")
        inspector.say("hello", "no", domain=file.stem)
        file.unlink()
    supervisor, names = server.account("supervisor"), [each.name for each in inspectors]

    runs = list(pages(supervisor, "runs", checklist="paged tank"))
    findings = list(pages(supervisor, "findings", checklist="paged tank", status="open"))

    assert [[run["user"] for run in page] for page in runs] == [names[:2], names[2:]]
    assert [[finding["by"] for finding in page] for page in findings] == [names[:2], names[2:]]


@pytest.mark.parametrize(
    "query", ["limit=0", "limit=9999", "after=x", "since=soon", "asset=%00", "colour=red"]
)
def test_a_bad_query_is_refused_by_name(server, query):
    response = server.account("supervisor").get(f"/api/runs?{query}")

    assert response.status_code == 400
    assert query.partition("=")[0] in response.json()["error"]


def test_an_id_too_large_for_the_database_finds_nothing(server):
    supervisor = server.account("supervisor")

    assert supervisor.get(f"/api/runs/{10**30}").status_code == 404
    assert supervisor.get(f"/api/findings?after={10**18}").json()["findings"] == []
