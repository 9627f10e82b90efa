"""The yacht and the Undertow, for the workbench: their odds, and what the Family's offers are worth."""
