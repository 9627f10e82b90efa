"""A fight's crowd: its seats, its ways across the arena, and how it behaves. Places are x + yj."""
