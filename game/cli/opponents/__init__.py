"""Players that the arena measures Expert against. None is offered on the page."""
