"""The page. The only code that touches the browser, and it knows no rule."""
