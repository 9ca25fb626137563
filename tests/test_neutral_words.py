"""Any player may be a woman, so the site's own words are neutral. Only the commentary says she or he."""

import re

import pytest
from django.conf import settings

from rugby.matches.presentation.words.calls import ADVICE

GENDERED = re.compile(r"\b(he|him|his|himself|man|men|she|her|hers|herself)\b", re.IGNORECASE)
CHOICE_OF_PRONOUN = "she, he or they"


def gendered(text):
    return GENDERED.findall(text.replace(CHOICE_OF_PRONOUN, ""))


def test_no_template_takes_a_player_for_a_man_or_a_woman():
    templates = [path for path in settings.TEMPLATES[0]["DIRS"][0].rglob("*") if path.is_file()]
    assert len(templates) > 50
    assert {path.name: words for path in templates if (words := gendered(path.read_text("utf-8")))} == {}


@pytest.mark.django_db
def test_nor_does_the_rules_page_or_a_calls_advice(client):
    assert gendered(client.get("/rules/").text + " ".join(ADVICE.values())) == []
