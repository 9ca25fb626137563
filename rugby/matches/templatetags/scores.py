from django import template

from rugby.matches.presentation.words.numbers import keep_scores_whole

register = template.Library()
# Text that an earlier filter has escaped must not be escaped again.
register.filter(keep_scores_whole, is_safe=True)
