"""What the viewer does with no window: checks, contact sheets and turntables."""
