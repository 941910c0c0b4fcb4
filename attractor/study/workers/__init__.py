"""Running a study's groups of histories on Ray. Only `settings` and `groups` can be imported without it."""
