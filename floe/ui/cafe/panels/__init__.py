"""The panels that open beside the running café."""
