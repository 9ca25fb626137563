"""The clubs' full names, told apart when one club plays on both sides."""

from rugby.matches.play.match_view import MatchView


def club_names(view: MatchView) -> tuple[str, str]:
    home, away = view.seats
    if home.club_name != away.club_name:
        return home.club_name, away.club_name
    if home.manager_name == away.manager_name:
        return f"{home.club_name} (home)", f"{away.club_name} (away)"
    return f"{home.club_name} ({home.manager_name})", f"{away.club_name} ({away.manager_name})"
