"""The runner: planning a study, running its tasks, and writing its folder."""
