import ast
import inspect
from argparse import ArgumentParser
from itertools import groupby, pairwise
from textwrap import fill
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rugby.engine.rules.changes import numbers_of, plain_name
from rugby.engine.rules.edition import Edition
from rugby.rulebook.management import options
from rugby.rulebook.management.rule_changes import limits, no_such_number

_INTRODUCTION = """\
Try another value with `rugby simulate --set NAME=VALUE`.
Chances are in percent, between equal and ordinary players, and are rolled to the nearest 0.1.
Points shift a chance on the log-odds scale: five of them turn 50% into 60%."""


class Command(BaseCommand):
    help = "List the numbers of the rules, with what each does and what it may be set to."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("part", nargs="?", default="", help="Only the numbers with this in their names.")
        options.add_rules(parser)

    def handle(self, part: str, **given: Any) -> None:
        numbers = numbers_of(options.rules(given))
        wanted = [number for name, number in numbers.items() if plain_name(part.strip()) in name]
        if not wanted:
            raise CommandError(no_such_number(part, numbers))
        meanings, paragraphs = sentences(), [_INTRODUCTION]
        for field, group in groupby(wanted, lambda number: number.path[0]):
            lines = [f"{number.name} = {number.value:g}  ({limits(number)})" for number in group]
            lines.append(fill(meanings[field], 110, initial_indent="    ", subsequent_indent="    "))
            paragraphs.append("\n".join(lines))
        self.stdout.write("\n\n".join(paragraphs))


def sentences() -> dict[str, str]:
    """The string under each field of `Edition`. Python keeps none of them, so they come from the source."""
    (definition,) = ast.parse(inspect.getsource(Edition)).body
    found = {}
    for pair in pairwise(ast.iter_child_nodes(definition)):
        match pair:
            case ast.AnnAssign(target=ast.Name(field)), ast.Expr(ast.Constant(str(sentence))):
                found[field] = sentence
    return found
