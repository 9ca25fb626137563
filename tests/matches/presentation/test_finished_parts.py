from rugby.matches.play import queries
from tests.accounts.helpers import browser_of
from tests.matches.helpers import finish, make_match


def test_a_finished_matchs_turns_are_read_for_its_first_reader_alone(ann, bob, client, monkeypatch):
    match = make_match(ann, bob, late=True)
    finish(match)
    pages = [match.get_absolute_url() + part for part in ("", "replay/", "parts/report/")]
    assert [browser_of(ann).get(page).status_code for page in pages] == [200] * 3
    monkeypatch.delattr(queries, "stored_turns")
    for page in pages:
        response = client.get(page)
        assert response.status_code == 200
        assert "You win" not in response.text
