"""What every screen needs: storage, settings, addresses, taps and background work."""
