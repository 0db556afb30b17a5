"""A game between friends on different devices, whose moves arrive in links."""
