from django import template

from rugby.clubs.pickers import in_groups

register = template.Library()
register.filter(in_groups)
