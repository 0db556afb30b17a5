"""What each part of the page looks like. Nothing here needs a browser."""
