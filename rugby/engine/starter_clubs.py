"""The twelve clubs that every game starts with. All are invented, and level with each other."""

from msgspec import Struct

from rugby.engine.selection import with_best_jobs
from rugby.engine.squad import BASIC_SKILLS, Attributes, Player, Position, Skill, Squad


class StarterClub(Struct, frozen=True):
    style: str
    colour: str
    trim: str
    squad: Squad


def _club(name: str, style: str, colour: str, trim: str, sheet: str) -> StarterClub:
    """Each line of the sheet is `name | position | the eight attributes | skills beyond Pass and Catch`."""
    players = []
    for number, line in enumerate(sheet.strip().splitlines(), start=1):
        player, position, attributes, skills = (cell.strip() for cell in line.split("|"))
        ratings = Attributes(*map(int, attributes.split()))
        all_skills = (*BASIC_SKILLS, *map(Skill, skills.split()))
        players.append(Player(number, player, Position(position), ratings, all_skills))
    return StarterClub(style, colour, trim, with_best_jobs(name, players))


STARTER_CLUBS = (
    _club(
        "Saltmarsh Herons",
        "Balanced: no weakness to aim at",
        "#1f5fbf",
        "#ffffff",
        """
        Owen Tarrant      | prop       | 11  8 17 10  5 11 14 13 |
        Idris Pembury     | hooker     | 11 12 14 11  7 14 14 11 |
        Callum Roake      | prop       | 11  8 16 11  5 12 14 12 |
        Finlay Ashgrove   | scrum half | 13 14  9 16 13 14  9  9 | accurate
        Theo Marlowe      | fly half   | 13 15 10 14 14 14  9  8 |
        Jonah Kestle      | centre     | 15 15 13 12 10 13 11 10 |
        Remy Oduya        | wing       | 18 17 10 11  7 12 10  7 | diving-catch
        Barney Holt       | prop       | 10  9 15 11  5 12 14 12 |
        Ellis Thorne      | hooker     | 11 10 12 11  7 12 14 11 |
        Kit Lanyon        | scrum half | 14 13  8 15 13 13  7  9 |
        Marcus Dray       | centre     | 14 12 13 11 10 13  9 10 |
        Sol Whitlock      | wing       | 17 15 10 11  8 11 11  7 |
        """,
    ),
    _club(
        "Ironhill Forge",
        "Power: wins the collisions and the scrums",
        "#3b3f46",
        "#ff8a1f",
        """
        Goran Veltry      | prop       | 10  7 19 11  4 12 13 14 | dump-off
        Bram Oskell       | hooker     | 11  9 17 12  6 14 16 11 |
        Tomas Drenik      | prop       | 10  7 18 10  3 12 14 12 |
        Pavel Sorran      | scrum half | 14 12 12 17 11 14  9 10 |
        Anders Kolm       | fly half   | 11 13 12 14 15 15 10  9 |
        Radek Brunn       | centre     | 14 12 15 12  9 12 12 11 | nerves-of-steel
        Milo Stavik       | wing       | 17 13 14 11  7 12 11  8 |
        Henrik Dost       | prop       |  9  6 17 12  4 12 12 13 |
        Otto Varga        | hooker     | 10  7 15 13  5 13 13 11 |
        Levi Zarn         | scrum half | 11 11 10 17 12 14  6 10 |
        Niko Halvar       | centre     | 13  9 16 11 10 14 11 12 |
        Emil Rask         | wing       | 16 12 13 12  7 12  9  8 |
        """,
    ),
    _club(
        "Windward Flyers",
        "Pace: give them a yard and they are gone",
        "#00a3a3",
        "#0b2239",
        """
        Desmond Arley     | prop       | 13 10 15 11  4 13 13 11 |
        Kofi Brathen      | hooker     | 16 12 11 12  6 13 13 11 |
        Winston Maule     | prop       | 15  8 13 10  4 12 13 11 |
        Jabari Quill      | scrum half | 17 14  7 16 10 14  7  9 |
        Andre Lisle       | fly half   | 15 13  8 15 13 14  9  6 | strong-arm
        Tyrell Voss       | centre     | 19 15 13 12  9 13  9  9 |
        Zuri Calloway     | wing       | 19 15  9 10  6 11 11  5 | diving-catch
        Clive Marchand    | prop       | 13  7 14 12  5 11 12 10 |
        Dante Sealy       | hooker     | 15 11 10 13  7 12 13 10 |
        Omari Finch       | scrum half | 16 13  7 17 11 15  6  8 |
        Lennox Pryor      | centre     | 18 11 10 12  8 13 10 10 |
        Kemar Swale       | wing       | 19 14  7 12  7 12 10  5 |
        """,
    ),
    _club(
        "Coral Bay Conjurors",
        "Hands: the ball never stops moving",
        "#e8477b",
        "#ffffff",
        """
        Sione Talavu      | prop       |  9 10 16 15  3 14 13 13 |
        Manu Vakarei      | hooker     | 10 10 14 16  6 16 14 10 |
        Isoa Naturua      | prop       | 10  9 15 14  5 13 13 13 |
        Pita Lomavou      | scrum half | 14 13  8 19 11 16  6  9 | accurate
        Tavita Selemo     | fly half   | 12 15 10 18 14 17  8  9 | strong-arm
        Keoni Marama      | centre     | 13 12 11 15 10 16 11 11 | safe-throw
        Niu Faletoa       | wing       | 17 15  9 14  7 14 10  7 |
        Josua Delavu      | prop       |  9  9 15 14  4 13 11 12 |
        Ratu Kovani       | hooker     | 10  9 12 16  7 15 14 12 |
        Tama Heiloa       | scrum half | 12 12  7 18 11 17  6  9 |
        Aisea Turavu      | centre     | 14 12 11 16  9 15 10 10 |
        Lono Kaiwai       | wing       | 15 14  8 15  8 13  9  7 |
        """,
    ),
    _club(
        "High Veld Howitzers",
        "Boot: turns territory and tries into points",
        "#1d7a3a",
        "#f6d33c",
        """
        Dirk Olivant      | prop       | 11  8 16 12  8 12 14 11 |
        Thabo Mokane      | hooker     | 11  9 13 12 12 14 16 11 |
        Wian Strauk       | prop       | 11  8 16 10 10 12 14 12 |
        Sipho Dlane       | scrum half | 14 13 10 17 16 13  8  9 |
        Jaco Verlind      | fly half   | 12 12 11 14 19 15  8  8 | hail-mary-pass
        Lwazi Nkomeni     | centre     | 16 12 13 12 14 14 11 10 |
        Tiaan Roodt       | wing       | 16 13  9 10 13 12 11  8 | diving-catch
        Hanno Breek       | prop       | 11  7 16 11 10 11 12 12 |
        Bongi Mathela     | hooker     | 11  9 12 11 10 13 14 12 |
        Riaan Kestrel     | scrum half | 14 11  8 16 15 14  6  8 |
        Neo Sekgoro       | centre     | 15 11 13 12 15 13 11  9 |
        Luan Fourne       | wing       | 16 12  9 11 11 12  9  7 |
        """,
    ),
    _club(
        "Pampa Matadors",
        "Footwork: steps through a set line",
        "#7cc4f2",
        "#14284b",
        """
        Bautista Orrego   | prop       | 10 12 14 11  5 13 14 12 |
        Ramiro Quesal     | hooker     | 11 14 12 12  7 14 14 10 |
        Facundo Iriarte   | prop       |  9 13 14 12  5 12 14 11 |
        Nico Albarra      | scrum half | 14 17  8 16 13 13  6  8 | nerves-of-steel
        Tomás Echeval     | fly half   | 11 16  9 16 14 15  8  8 |
        Lautaro Bessone   | centre     | 14 16 10 12 10 12 11 11 |
        Iñaki Zubiel      | wing       | 16 19  9 11  8 11 11  8 |
        Gaspar Moyal      | prop       |  8 10 13 11  4 13 12 13 |
        Ciro Landa        | hooker     |  9 13 10 12  6 12 12 12 |
        Benja Uriol       | scrum half | 13 16  6 17 13 13  6  9 | stunty
        Mateo Sarral      | centre     | 13 14 11 12 10 13  9 11 |
        Joaco Ferrín      | wing       | 15 17  7 11  8 11 10  6 |
        """,
    ),
    _club(
        "Skyreach Kites",
        "Air: owns the restart and the line-out",
        "#6a3fc4",
        "#ffffff",
        """
        Aldous Finch      | prop       | 11  9 16 12  4 14 18 12 |
        Emeka Torvin      | hooker     | 11 10 13 11  7 13 19 10 | diving-catch
        Lars Highmore     | prop       | 11  8 16 11  4 13 19 13 |
        Piers Okonda      | scrum half | 14 13  9 15 12 15 12  8 | accurate
        Caspian Rudd      | fly half   | 13 12 10 15 14 15 12  8 |
        Tobias Wrenn      | centre     | 15 11 12 12  9 14 15  9 |
        Ansel Mbaye       | wing       | 17 13 10 12  8 13 15  7 |
        Hugo Stannard     | prop       | 11  6 15 11  5 14 17 12 |
        Ivo Larkin        | hooker     | 11  8 13 11  8 14 17 11 |
        Felix Adair       | scrum half | 13 13  8 16 11 15 10  9 |
        Rowan Teague      | centre     | 13 11 12 12  9 13 15 10 |
        Jude Merrow       | wing       | 16 13  9 11  9 12 14  7 |
        """,
    ),
    _club(
        "Blackrock Raiders",
        "Fury: hits hard and lives on the edge",
        "#15171a",
        "#e03131",
        """
        Cormac Drust      | prop       | 12  9 19 11  3 12 14 16 |
        Fergal Mourne     | hooker     | 11 11 17 11  5 13 14 15 |
        Declan Skerry     | prop       | 11 11 18  9  5 12 13 15 |
        Oisín Varrel      | scrum half | 15 15 11 16 12 14  8 12 | nerves-of-steel
        Ronan Keld        | fly half   | 14 13 13 13 15 13 10 13 |
        Lorcan Tighe      | centre     | 15 13 16 11  8 14 11 15 | dump-off
        Cian Morrow       | wing       | 16 16 13 11  8 11 10 12 |
        Donal Grieve      | prop       | 11  7 17  9  5 11 12 15 |
        Eamon Strake      | hooker     | 11  9 14 12  6 13 15 14 |
        Niall Corrig      | scrum half | 13 14 10 14 10 15  8 12 |
        Shay Devane       | centre     | 14 11 15 11  9 13 10 14 |
        Tadhg Rusk        | wing       | 15 14 11 10  7 12 10 12 |
        """,
    ),
    _club(
        "Cedar Temple Cranes",
        "Discipline: gives nothing away",
        "#f4f1ea",
        "#c22630",
        """
        Haruto Kanzai     | prop       | 10 10 15 11  4 13 12  7 |
        Daichi Moriwa     | hooker     | 13 13 14 12  7 14 14  5 |
        Kenta Oshiro      | prop       | 10  9 15 11  6 13 13  8 |
        Sora Minakawa     | scrum half | 15 15  8 18 12 15  6  3 | safe-throw
        Ren Tachiba       | fly half   | 13 15 10 17 15 14  7  2 | safe-throw
        Yuto Kisaragi     | centre     | 15 14 12 13 10 15 10  5 |
        Hayate Sumino     | wing       | 17 14  9 11  8 13 11  2 |
        Goro Ishizu       | prop       | 11  9 15 11  5 13 12  7 |
        Taiga Norimo      | hooker     | 10 11 12 13  8 14 12  5 |
        Itsuki Hanabe     | scrum half | 14 14  7 17 13 16  5  5 |
        Riku Senda        | centre     | 15 12 10 14 10 13 10  6 |
        Kaito Arima       | wing       | 16 14  7 12  9 14  8  2 |
        """,
    ),
    _club(
        "Riviera Corsairs",
        "Offloads: keeps the ball alive in contact",
        "#b3122e",
        "#ffffff",
        """
        Bastien Rouval    | prop       | 10  9 17 12  3 13 14 11 | dump-off
        Maxence Dorel     | hooker     | 11 11 16 13  4 15 13 11 |
        Thibaut Garrec    | prop       | 10  8 17 11  3 14 13 11 | dump-off
        Léo Castagne      | scrum half | 11 13  9 16  9 15  7  9 |
        Aurélien Fabry    | fly half   | 12 13 11 16 13 15  8  8 |
        Yanis Belcour     | centre     | 15 12 15 13  9 13 10 10 | dump-off
        Noé Valmont       | wing       | 17 16 11 13  7 13  9  7 |
        Gaël Tourne       | prop       |  9  9 16 11  4 13 12 11 |
        Rémi Salvat       | hooker     | 11 10 15 13  4 14 12 10 |
        Enzo Lacaze       | scrum half | 11 13  9 17  9 16  7  8 |
        Ilan Moreuil      | centre     | 12 12 14 13  8 13  9  9 |
        Sacha Perrault    | wing       | 17 14 11 12  5 12  8  7 |
        """,
    ),
    _club(
        "Rift Valley Rhinos",
        "Big runners: pace and power, rough hands",
        "#f2b705",
        "#1b1b1b",
        """
        Baraka Omondo     | prop       | 12  7 18 11  3 12 14 13 |
        Jomo Kiptale      | hooker     | 13 10 15 10  5 11 15 13 |
        Otieno Wamba      | prop       | 14  9 19 11  3 10 15 12 |
        Juma Serengo      | scrum half | 17 13 10 15 10 12  7 11 |
        Kamau Ndiro       | fly half   | 14 13 13 13 14 13 10  8 |
        Zawadi Ochola     | centre     | 17 12 16 11  8 12 10 11 |
        Kibet Arusei      | wing       | 19 13 13 10  6 11 10  9 | nerves-of-steel
        Mosi Lutalo       | prop       | 10  5 17 10  3 12 13 13 |
        Tendai Makori     | hooker     | 12  8 15 11  6 12 14 13 |
        Faraji Okello     | scrum half | 15 11 10 14 10 13  8 10 |
        Simba Wanjo       | centre     | 14 11 14 11  8 12 11 11 |
        Duma Cheruk       | wing       | 17 12 11 11  5 11 10  7 |
        """,
    ),
    _club(
        "Northlight Foxes",
        "Width: long passes to a flying wing",
        "#f26b1d",
        "#10243e",
        """
        Eirik Solvang     | prop       | 13  8 15 12  6 12 15 12 |
        Mats Lindrup      | hooker     | 12 12 12 14  6 12 16 11 |
        Joren Aske        | prop       | 12  9 15 12  4 12 14 12 |
        Aksel Nyhavn      | scrum half | 15 15  7 17 12 13  7  7 | strong-arm
        Sindre Falkum     | fly half   | 15 15  9 17 14 14  8  6 | strong-arm hail-mary-pass
        Viggo Renstad     | centre     | 17 13 10 14 10 13 11 10 |
        Leif Tornby       | wing       | 17 15  8 13  8 12 12  7 | diving-catch
        Stig Malmer       | prop       | 11  7 13 13  4 12 13 11 |
        Arvo Kettula      | hooker     | 13  9 11 14  6 13 14 10 |
        Nils Ravndal      | scrum half | 14 13  6 18 12 13  8  8 |
        Oskar Brekke      | centre     | 14 12 10 14  9 13 11 10 |
        Teemu Halla       | wing       | 17 14  7 12  8 11 10  6 |
        """,
    ),
)
