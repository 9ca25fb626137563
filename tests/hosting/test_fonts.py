import re
from pathlib import Path

from django.contrib.staticfiles import finders

from rugby.hosting.fonts import FontFinder


def test_the_stylesheet_names_just_the_fonts_that_are_served():
    named = re.findall(r'url\("\.\./fonts/(.*?)"\)', Path(finders.find("site/base.css")).read_text())
    assert sorted(named) == sorted(name for name, _ in FontFinder().list(None))
    assert all(Path(finders.find(f"fonts/{name}")).is_file() for name in named)
