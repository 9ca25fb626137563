"""Clubs and players in the admin."""

from django.contrib import admin

from rugby.clubs.admin.clubs import ClubAdmin, UnfinishedImportAdmin
from rugby.clubs.admin.players import PlayerAdmin
from rugby.clubs.models import Club, Player, UnfinishedImport

admin.site.register(Club, ClubAdmin)
admin.site.register(Player, PlayerAdmin)
admin.site.register(UnfinishedImport, UnfinishedImportAdmin)
