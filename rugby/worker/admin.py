from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django_tasks_db.admin import DBTaskResultAdmin
from django_tasks_db.models import DBTaskResult

from rugby.worker import queue
from rugby.worker.models import Worker
from rugby.worker.queue import StoredTask

admin.site.unregister(DBTaskResult)


@admin.register(DBTaskResult)
class TaskAdmin(DBTaskResultAdmin):
    """The library's read-only pages, with ways to deal with a task that has failed."""

    actions = ["run_again"]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return ["task_name", "queue_name", "status", "attempts", "enqueued_at", "finished_at"]

    def attempts(self, task: StoredTask) -> int:
        return queue.attempts(task)

    @admin.action(description="Run the selected failed tasks again", permissions=["run"])
    def run_again(self, request: HttpRequest, tasks: QuerySet[StoredTask]) -> None:
        self.message_user(request, f"Failed tasks put back in the queue: {queue.run_again(tasks)}.")

    def has_run_permission(self, request: HttpRequest) -> bool:
        return admin.ModelAdmin.has_change_permission(self, request)

    def has_delete_permission(self, request: HttpRequest, obj: StoredTask | None = None) -> bool:
        return admin.ModelAdmin.has_delete_permission(self, request, obj)


@admin.register(Worker)
class WorkerAdmin(admin.ModelAdmin[Worker]):
    list_display = ["host", "pid", "seen_at"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Worker | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Worker | None = None) -> bool:
        return False
