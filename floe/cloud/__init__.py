"""Cloud saves, the scoreboard and reports: the game's client, the server, and what passes between them."""
