from django import template

from rugby.clubs.skills import skill_meaning, skill_name, skill_with_gist

register = template.Library()
register.filter(skill_name)
register.filter(skill_meaning)
register.filter(skill_with_gist)
