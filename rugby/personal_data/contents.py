"""What goes into a manager's file, and why the rest doesn't.

`tests/personal_data/test_contents.py` fails unless every table, every column of an exported table and every
reference to a manager is accounted for here.
"""

from django.contrib.admin.models import LogEntry
from django.db.models import Q

from rugby.accounts.models import Block, Manager
from rugby.api.models import Token
from rugby.clubhouses.models import Membership
from rugby.clubs.models import Club, Player
from rugby.competitions.models import ORGANISED_KINDS, Competition, Entrant, Latecomer, LeagueEntry
from rugby.guards.models import ManagerAddress
from rugby.lobby.models import ClubCareer, Download, PlayerCareer, Rating, RatingChange, Seeker
from rugby.matches.models import Challenge, Match, SavedPlan, Seat
from rugby.notices.models import Device, Notice
from rugby.personal_data import match_details
from rugby.personal_data.section import BOOKKEEPING, CREDENTIAL, DERIVED, SECRET, UNPACKED, Section
from rugby.personal_data.series_contents import SERIES_SECTIONS
from rugby.practice.models import DailyAttempt, PassedLesson
from rugby.rivals.models import NameReport

_ACCOUNT = (
    Section(
        "account",
        Manager,
        "pk",
        "username display_name email is_guest is_bot is_active is_staff is_superuser challengers "
        "allows_bot_challenges date_joined last_login last_seen last_sign_out",
        {
            CREDENTIAL: "password guest_session_hash",
            DERIVED: "folded_username username_skeleton display_skeleton",
        },
    ),
    Section(
        "roles",
        Manager.groups.through,
        "manager",
        "",
        {UNPACKED: "group"},
        {"name": lambda row: row.group.name},
    ),
    Section(
        "permissions",
        Manager.user_permissions.through,
        "manager",
        "",
        {UNPACKED: "permission"},
        {"name": lambda row: row.permission.name},
    ),
    Section("hash_of_network_address", ManagerAddress, "manager", "digest"),
    Section("api_tokens", Token, "manager", "label created_at last_used", {CREDENTIAL: "digest ending"}),
    Section(
        "push_devices",
        Device,
        "manager",
        "switched_off created_at",
        {CREDENTIAL: "endpoint p256dh auth"},
        {"service": lambda device: device.service},
    ),
    Section(
        "notices",
        Notice,
        "manager",
        "created_at",
        {UNPACKED: "code values about", CREDENTIAL: "url topic"},
        {"message": str},
    ),
    Section("csv_downloads", Download, "manager", "asked_at"),
    Section(
        "your_changes_as_an_admin",
        LogEntry,
        "user",
        "action_time object_repr action_flag change_message",
        {BOOKKEEPING: "content_type object_id"},
    ),
    Section(
        "admins_changes_to_your_account",
        LogEntry,
        "object_id",
        "action_time object_repr action_flag change_message",
        {BOOKKEEPING: "content_type user"},
        only=Q(content_type__model="manager"),
    ),
)

_CLUBS = (
    Section(
        "clubs",
        Club,
        "owner",
        "id name short_name pronoun style colour trim is_starter is_hidden is_published line_up",
        {CREDENTIAL: "share_key", DERIVED: "folded_name skeleton"},
    ),
    Section(
        "players",
        Player,
        "club__owner",
        "id club number name position pronoun pace footwork strength passing kicking handling jumping "
        "aggression skills face_seed",
    ),
    Section("club_careers", ClubCareer, "club__owner", "club won drawn lost points_for points_against tries"),
    Section(
        "player_careers",
        PlayerCareer,
        "player__club__owner",
        "player matches player_of_the_match points tries goals metres line_breaks passes tackles "
        "yellow_cards red_cards",
    ),
)

_MATCHES = (
    Section("rating", Rating, "manager", "mu sigma won drawn lost"),
    Section("rating_changes", RatingChange, "seat__manager", "seat before after"),
    Section(
        "matches",
        Match,
        "seats__manager seats__simulated_for",
        "id occasion rated length pace knock_out from_lobby simulated rules_version rematch_of retry_of "
        "first_turn started_at finished_at ending winner home_score away_score",
        {
            SECRET: "seed opening_seed exercise",
            DERIVED: "packed_state packed_tally win_probability turn period clock",
            BOOKKEEPING: "revision rematch_length sealed_until waiting_to_start device_with countdown_from "
            "deadline computer_deadline",
        },
        {"sides": match_details.sides, "page": Match.get_absolute_url},
    ),
    Section(
        "your_side_in_matches",
        Seat,
        "manager simulated_for",
        "id match side manager_name club club_name colour trim player_ids has_called was_removed",
        {
            # Two on one device share an account, so even a seat's own pending call is somebody's secret.
            SECRET: "call salt orders kept_orders",
            UNPACKED: "packed_squad plan",
            BOOKKEEPING: "computer seen_at misses misses_on_return reserve_used stand_in assistant "
            "key_moment wants_rematch revision",
        },
        {
            "squad": lambda seat: seat.shown_squad,
            "game_plan": match_details.game_plan,
            "calls": match_details.calls,
            "advised_turns": match_details.advised_turns,
            "accuracy": match_details.accuracy,
        },
        batch_size=40,
    ),
    Section(
        "challenges",
        Challenge,
        "challenger invited",
        "challenger invited club pace rated knock_out length public created_at expires_at seen_at cancelled "
        "declined match",
        {CREDENTIAL: "id"},
    ),
    Section("quick_match", Seeker, "manager", "club length since seen_at match"),
    Section("game_plan", SavedPlan, "manager", "club length stored_plan", {CREDENTIAL: "link"}),
    Section("lessons", PassedLesson, "manager", "lesson passed_at"),
    Section("daily_challenges", DailyAttempt, "manager", "challenge match counts outcome margin reads"),
)

_COMPETITIONS = (
    Section(
        "competitions",
        Competition,
        "organiser entrants__manager latecomers__manager",
        "id kind name organiser status is_public shape size seeded_by_rating club_rule length pace "
        "carries_over allows_bots is_paused created_at starts_at started_at finished_at",
        {SECRET: "seed", BOOKKEEPING: "revision due_at downtime_seen changed_at"},
        only=Q(kind__in=ORGANISED_KINDS),
    ),
    Section(
        "competition_entries",
        Entrant,
        "manager",
        "id competition manager_name club club_name colour trim player_ids number place injured banned "
        "joined_at",
        {UNPACKED: "packed_squad", BOOKKEEPING: "level is_ready"},
        {"squad": lambda entrant: entrant.squad},
    ),
    Section(
        "league_instructions",
        LeagueEntry,
        "entrant__manager",
        "entrant stored_plan allows_early_play wants_reminders waiting_since",
        {BOOKKEEPING: "reminder_queued reminder_sent"},
    ),
    Section("requests_for_a_place", Latecomer, "manager", "competition asked_at"),
)

_FRIENDS = (
    Section("clubhouses", Membership, "manager", "clubhouse joined_at owner_since"),
    Section("blocks", Block, "manager", "blocked created_at"),
    Section(
        "reports",
        NameReport,
        "reporter",
        "name reason created_at closed_at",
        {"The report names the manager as they were, and not as they are.": "manager"},
    ),
)

SECTIONS = (*_ACCOUNT, *_CLUBS, *_MATCHES, *_COMPETITIONS, *SERIES_SECTIONS, *_FRIENDS)

# References to a manager, in exported tables, whose rows are not that manager's to have.
REFERENCES_LEFT_OUT = {
    "accounts.Block.blocked": "A blocked manager is never told.",
    "rivals.NameReport.manager": "A reported manager is never told, and could guess who sent it.",
    "notices.Notice.about": "The notice is another manager's.",
}

# The tables that have no section, with spaces between them, under the reason.
TABLES_LEFT_OUT = {
    "The manager's own part of these is in `your_side_in_matches`. A match's record has the rest.": (
        "matches.Turn matches.Archive matches.Script matches.MatchReview matches.Advice"
    ),
    "These belong to a whole competition or clubhouse, whose page shows them.": (
        "competitions.Fixture competitions.LeagueSeason clubhouses.Clubhouse "
        "clubhouses.ClubhouseCompetition clubhouses.ClubhouseMatch"
    ),
    "These are copies or pictures of what is exported, and are deleted by themselves.": (
        "league.DownloadPart personal_data.DataExport personal_data.ExportPart sharing.StoredPicture "
        "sharing.StoredPicture_managers"
    ),
    "Wrong passwords for a username may be anybody's, and have that person's address.": (
        "axes.AccessAttempt axes.AccessAttemptExpiration axes.AccessFailureLog axes.AccessLog"
    ),
    CREDENTIAL: "sessions.Session guards.SentForm",
    SECRET: "practice.DailyChallenge",
    "These are about the server, and about no manager who has an account.": (
        "accounts.HeldName auth.Group auth.Group_permissions auth.Permission clubs.StarterSet "
        "clubs.UnfinishedImport contenttypes.ContentType django_tasks_database.DBTaskResult guards.Usage "
        "league.CountedMatch matches.Attendance matches.Process matches.Tick worker.Worker"
    ),
}
