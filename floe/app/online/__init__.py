"""Joins the app to the cloud: the server, syncing, the scoreboard and reports."""
