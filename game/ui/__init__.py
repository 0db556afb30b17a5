"""The page. It draws views and passes on choices, and works out no rule."""
