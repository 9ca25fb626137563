"""Runs slow work, such as mail and statistics, outside the processes that play live turns.

A task is a function under django-tasks' `@task`, in the app that it serves. It may be run more than once, and
must then change nothing more. docs/development.md has an example.
"""
