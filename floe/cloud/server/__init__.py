"""What `floe serve` runs. It needs the extra `server`."""
