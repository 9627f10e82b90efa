"""The widget kit, and the HUD, panels and screens made from it."""
