import csv
import io
import zipfile

import openpyxl
from django.core.files.uploadedfile import SimpleUploadedFile

from rugby.clubs.models import Club, Player
from rugby.clubs.ready_made_squads import sign_squad
from rugby.clubs.rosters.plan import Plan
from rugby.clubs.rosters.reading import read_roster
from rugby.clubs.rosters.storing import store
from rugby.engine.starter_clubs import STARTER_CLUBS

# Every name here can be written in Windows-1252.
ROSTER = """\
number,name,position,pace,footwork,strength,passing,kicking,handling,jumping,aggression,skills
1,Zoë Küster,prop,9,8,18,10,3,11,12,15,
2,Iñigo Ferrà,hooker,12,10,15,11,6,13,17,10,Catch
3,Pádraig O'Maille,prop,10,7,17,9,4,12,13,13,"Dump-Off, Catch"
4,René Œuvray,scrum half,14,16,7,18,12,15,6,8,"Pass, Nerves of Steel"
5,Šimon de la Rive,fly half,13,13,9,15,19,14,8,5,"Pass, Strong Arm, Hail Mary Pass"
6,Søren Vik,centre,16,14,13,12,9,13,10,9,Safe Throw
7,Tau Li,wing,20,17,8,8,7,12,11,1,Diving Catch
"""
ROWS = list(csv.reader(io.StringIO(ROSTER)))
EXPORT = ROSTER.replace("\n", ",they\n").replace("skills,they", "skills,pronoun")


def make_club(name, owner=None):
    club = Club.objects.create(name=name, owner=owner)
    sign_squad(club, STARTER_CLUBS[0].squad)
    return club


def as_text(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue()


def as_workbook(*sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for rows in sheets:
        sheet = workbook.create_sheet()
        for row in rows:
            sheet.append([int(cell) if str(cell).isdigit() else cell for cell in row])
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def repacked(workbook, change):
    content = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as old,
        zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith("sheet1.xml") else old.read(name))
    return content.getvalue()


def as_upload(content):
    return SimpleUploadedFile("roster.csv", content.encode() if isinstance(content, str) else content)


def load(content, club="Harbour", team=None, encoding=None, **options):
    roster = read_roster(as_upload(content), with_clubs=club is None, team=team, encoding=encoding)
    plan = Plan(roster, club, **options)
    store(plan)
    return plan


def stored(club="Harbour"):
    """The club's players, as rows of text."""
    players = Player.objects.filter(club__name=str(club))
    return [[str(value) for value in player.facts().values()] for player in players]


def player_fields(player, **changes):
    fields = {"name": player.name, "number": player.number, "position": player.position}
    return {**fields, **player.attributes, "skills": player.skills, **changes}
