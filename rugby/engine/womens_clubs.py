"""The twelve women's starter clubs. All are invented.

Each has the numbers and the style of the men's club in the same place, so all twenty-four are level.
"""

from msgspec.structs import replace

from rugby.engine.squad import Pronoun
from rugby.engine.starter_clubs import STARTER_CLUBS, StarterClub

# The name, the shirt and trim colours, and the players in team-sheet order.
_CLUBS = (
    (
        "Tidewater Terns",
        "#0e7490",
        "#fde68a",
        """Megan Averill, Bethan Corlett, Harriet Dunmow, Poppy Elsworthy, Cerys Fairlie, Nell Garroway,
        Simi Adebare, Rosa Hembury, Tess Ingleby, Lottie Jarrow, Erin Kelsall, Maya Loxley""",
    ),
    (
        "Coldharbour Anvils",
        "#57534e",
        "#bef264",
        """Danica Brozek, Ilse Harnack, Marta Kovrin, Zdenka Pellar, Annika Rothe, Petra Sedlik,
        Lena Tarvos, Greta Ulmar, Ivana Wessel, Katya Dorn, Runa Malkov, Edda Prusk""",
    ),
    (
        "Trade Wind Swifts",
        "#65c466",
        "#10261a",
        """Odette Braith, Shanel Corbeau, Marva Delisle, Kaya Fontenay, Renée Gallimar, Tamika Hallam,
        Zola Isadore, Jolene Jessop, Nia Lavelle, Asha Montrose, Imani Noakes, Cleo Prideaux""",
    ),
    (
        "Pearl Lagoon Rays",
        "#f9a8d4",
        "#4a044e",
        """Salote Fanuela, Litia Koromai, Mele Tuvalea, Ana Lesuva, Sina Moelani, Vika Naivoro,
        Lupe Oteani, Teuila Pauvale, Losa Rokovai, Moana Sefuli, Kalani Tavake, Elenoa Vuravai""",
    ),
    (
        "Thornveld Thunder",
        "#7f1d1d",
        "#fcd34d",
        """Anneke Bruyl, Lerato Dikane, Marlise Eksveld, Naledi Gumane, Elsabe Hartsen, Zinhle Khozane,
        Palesa Lethoko, Sunette Maritse, Busi Ndlazi, Karabo Phirane, Liesl Rensveld, Thandeka Sibane""",
    ),
    (
        "Sierra Fireflies",
        "#d9e021",
        "#1c1917",
        """Pilar Arandel, Ximena Belarde, Rocío Cazorel, Lucía Duranza, Inés Elizar, Paloma Ferrant,
        Alba Goyene, Maite Huarel, Noelia Ibarrel, Celia Jarama, Luz Lezarra, Abril Montiel""",
    ),
    (
        "Highcliff Merlins",
        "#1e2a78",
        "#a5f3fc",
        """Freya Aldous, Imogen Birkett, Adaeze Chukwe, Willa Denholm, Saskia Everly, Thea Farrant,
        Amara Goodrick, Bryony Hawksby, Connie Ilsley, Darcy Jephson, Esme Kirkbride, Fern Lovell""",
    ),
    (
        "Stormhead Furies",
        "#4a1042",
        "#fb7185",
        """Maeve Brannock, Orla Cassane, Gráinne Darragh, Sorcha Fallan, Niamh Garvane, Róisín Hanlow,
        Ailsa Kerrigh, Deirdre Loughran, Una Mallick, Clodagh Nevane, Bríd Rourk, Shona Tierny""",
    ),
    (
        "Maple Gate Sentinels",
        "#cbd5e1",
        "#9f1239",
        """Haruka Aozaki, Mio Fujinaga, Natsu Hayami, Rin Isohara, Sayaka Kurobe, Yui Matsuzo,
        Kaede Nishiro, Chika Okumi, Emi Sakurada, Hana Tokiwa, Aki Uehana, Nao Yoshimi""",
    ),
    (
        "Mistral Mariners",
        "#3b82f6",
        "#fff7ed",
        """Margaux Aubrel, Solène Bastier, Maëlle Cordier, Élodie Darrieu, Camille Estève, Noémie Fauvel,
        Inès Gaudry, Océane Hervieu, Lise Jourdel, Manon Laverne, Anaïs Mérand, Zoé Noiret""",
    ),
    (
        "Red Plains Buffaloes",
        "#9a4a16",
        "#fef3c7",
        """Akinyi Bosire, Wanjiru Chelagi, Nafula Gathoni, Zawadi Imbale, Neema Jeruto, Makena Kilonzi,
        Atieno Lusweti, Halima Mwakio, Njeri Nyaboke, Pendo Odhiro, Subira Rotino, Eshe Tumaini""",
    ),
    (
        "Frostfjord Lynxes",
        "#a78bfa",
        "#1e1b4b",
        """Sigrid Almvik, Ragna Bjerkan, Tove Dalsgard, Liv Engsmo, Astrid Fossum, Ingrid Granli,
        Saga Hovde, Maren Isberg, Kaisa Jokela, Elin Kvalen, Tuva Lokken, Ylva Myrvold""",
    ),
)


def _club(model: StarterClub, name: str, colour: str, trim: str, names: str) -> StarterClub:
    players = tuple(
        replace(player, name=own_name.strip(), pronoun=Pronoun.SHE)
        for player, own_name in zip(model.squad.players, names.split(","), strict=True)
    )
    return StarterClub(model.style, colour, trim, replace(model.squad, name=name, players=players))


WOMENS_CLUBS = tuple(_club(model, *club) for model, club in zip(STARTER_CLUBS, _CLUBS, strict=True))
