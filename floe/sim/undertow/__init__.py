"""The way into the club under the dock, and the Family's business there."""
