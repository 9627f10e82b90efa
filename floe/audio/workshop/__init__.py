"""Makes sounds to order, away from the frame, and keeps them on disk. It deals in the bytes of WAV files."""
