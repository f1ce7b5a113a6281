"""One site: its settings, its clock, and the tasks that it offers."""
