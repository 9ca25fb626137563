from django import template

from rugby.matches.presentation.words.numbers import keep_scores_whole

register = template.Library()
register.filter(keep_scores_whole)
