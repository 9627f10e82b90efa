"""The parts of the mixer. These alone, in all of audio, need Panda3D."""
