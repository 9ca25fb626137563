"""A team sheet that was pasted as text: cells copied from a spreadsheet, or a list as people post them."""

import re
from dataclasses import dataclass

from rugby.clubs.rosters import cells, non_player_rows, playing_positions
from rugby.clubs.rosters.columns import Header, Row, spelling_key
from rugby.clubs.rosters.files import csv_table
from rugby.clubs.rosters.messages import RosterError, RowNotes, quoted
from rugby.clubs.rosters.table import Table, check_row_count

_SEPARATOR = re.compile(r"[,;\t|]| [-–—]+ |[(\[]|[)\]]")
_NUMBERED = re.compile(r"(?:#|no\.? ?)?(\d{1,3})(?:[.:]\s*|\s+|\Z)(.*)", re.IGNORECASE)
_LABELLED = re.compile(r"([^\d:,;]+|\d+\W+[^\d:,;]+):(.*)")  # as in "Replacements: …" or "1. Prop: …"
_STAFF = re.compile(r"coach|manager|physio|referee|venue|kick.?off|date", re.IGNORECASE)


@dataclass
class _Player:
    number: str = ""
    name: str = ""
    position: str = ""


def read_pasted(text: str) -> Table:
    """Text with a header that names two columns is read as a file would be."""
    lines = [line.strip().lstrip("•·*-– ") for line in text.splitlines()]
    check_row_count(sum(map(bool, lines)))
    if (table := csv_table(text)) and len(table.header.columns) > 1:
        return table
    noted, rows = RowNotes(), list[Row]()
    parsed = [_players_in(line, number, noted) for number, line in enumerate(lines, start=1)]
    numbered = [bool(player.number) for players in parsed for player in players]
    for number, (line, players) in enumerate(zip(lines, parsed, strict=True), start=1):
        # In a numbered list, a line without a number is a title or a remark.
        is_remark = 2 * sum(numbered) > len(numbered) and not any(p.number or p.position for p in players)
        if line and (is_remark or not players or (table and number <= table.header.row.number)):
            noted.add(number, f"Skipped {quoted(line)}")
            continue
        for player in players:
            # Row numbers identify the players, so those who share a line take the numbers after it.
            row_number = max(number, rows[-1].number + 1 if rows else 1)
            rows.append(Row(row_number, [player.number, player.name, player.position or "-"]))
    if not rows:
        raise RosterError('No players were found. Give each a line, such as "1. Carys Morvane, prop".')
    header = Header(Row(0, ["number", "name", "position"]), {"number": [0], "name": [1], "position": [2]})
    return Table(header, rows, noted.notices())


def _players_in(line: str, line_number: int, noted: RowNotes) -> list[_Player]:
    label, rest = labelled.groups() if (labelled := _LABELLED.fullmatch(line)) else ("", line)
    if _STAFF.search(label):
        return []
    pieces = [piece.strip(" .") for piece in _SEPARATOR.split(cells.CAPTAIN_ANYWHERE.sub("", rest))]
    pieces = [piece for piece in pieces if piece]
    if len(pieces) == 1 and not label and spelling_key(pieces[0]) in non_player_rows.HEADINGS:
        return []
    if shirt := _NUMBERED.fullmatch(label):
        pieces, label = [shirt[1], *pieces], shirt[2]
    in_brackets = {piece.strip() for piece in re.findall(r"[(\[]([^()\[\]]*)", rest)}
    players = [_Player()]
    for piece in pieces:
        if (numbered := _NUMBERED.fullmatch(piece)) and (numbered[2] or not players[-1].number):
            if numbered[2] and players[-1].name:
                players.append(_Player())
            players[-1].number, piece = numbered.groups()
        elif numbered:
            players.append(_Player(numbered[1]))
            continue
        if not piece:
            continue
        player = players[-1]
        if _is_position(piece) and not player.position and (player.name or piece != pieces[-1]):
            player.position = piece
        elif not player.name:
            player.name, player.position = _without_position(piece, player.position)
        elif " " not in player.name + piece and len(pieces) <= 4 and piece not in in_brackets:
            player.name = f"{piece} {player.name}"  # It was written as "Morvane, Carys".
        elif player.number or piece in in_brackets:
            noted.add(line_number, f"Ignored {quoted(piece)}")
        else:
            players.append(_Player(name=piece))
    for player in players:
        player.position = player.position or (label if _is_position(label) else "")
    return [player for player in players if player.name]


def _is_position(text: str) -> bool:
    return not any(map(str.isdigit, text[:1])) and playing_positions.named(text) is not None


def _without_position(text: str, position: str) -> tuple[str, str]:
    """Splits "Carys Morvane scrum half". Two words must be left, because "Sam Hooker" is a name."""
    words = text.split()
    for start in range(2, len(words)):
        if not position and len(ending := " ".join(words[start:])) > 3 and _is_position(ending):
            return " ".join(words[:start]), ending
    return text, position
