"""Live Minesweeper: `game` holds the secret, and `advice` sees only the visible board."""
