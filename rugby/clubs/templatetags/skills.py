from django import template

from rugby.clubs.skills import skill_meaning, skill_name

register = template.Library()
register.filter(skill_name)
register.filter(skill_meaning)
