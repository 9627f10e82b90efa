"""Many runs at once: what to play, the workers that play it, and what the results say."""
