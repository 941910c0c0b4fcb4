"""What a study will do: its config, its arms, and the people and questions that it draws."""
