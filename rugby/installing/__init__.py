"""What a browser needs to install the game: a manifest, icons, a service worker and an offline page."""
