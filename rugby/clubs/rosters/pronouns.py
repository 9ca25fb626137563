"""A column of pronouns, or of genders that stand for them."""

import re
from collections.abc import Iterable

from rugby.clubs.rosters.columns import spelling_key
from rugby.engine.squad import Pronoun

_SPELLINGS = {
    Pronoun.SHE: "she her hers f w female woman women womens girl lady ladies elle femme féminin ella mujer "
    "femenino lei d donna femmina femminile",
    Pronoun.HE: "he him his m male man men mens boy il h homme masculin él hombre varón masculino lui u uomo "
    "maschio maschile",
    Pronoun.THEY: "they them their x nb nonbinary other diverse iel autre nonbinaire nobinario otro loro "
    "nonbinario altro",
}
_PRONOUNS = {
    spelling_key(spelling): pronoun
    for pronoun, spellings in _SPELLINGS.items()
    for spelling in spellings.split()
}


def read_column(cells: Iterable[str]) -> dict[str, Pronoun | None]:
    """What each value means, which for a single letter depends on the others. Of two, the first counts."""
    keys = {cell: spelling_key(re.split("[/,]", cell)[0]) for cell in set(cells)}
    letters, meanings = set(keys.values()), dict(_PRONOUNS)
    if "h" in letters and "f" not in letters:
        meanings["m"] = Pronoun.SHE  # hombre and mujer
    if "u" not in letters or letters & {"m", "f"}:
        del meanings["d"], meanings["u"]  # not donna and uomo, but perhaps "diverse" and "unknown"
    return {cell: meanings.get(key) for cell, key in keys.items()}
