"""From answer tables to the tidy tables that the report, the leaderboard, the gate and Python users share."""
