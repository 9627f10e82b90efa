"""Meshes made with numpy: shapes, the palette, props and people."""
