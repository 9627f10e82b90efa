"""The screens of the cloud: the account, the scoreboard, the choice between two games, and reports."""
