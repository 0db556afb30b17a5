"""Words and cards as the player reads them, for the build and the page alike."""
