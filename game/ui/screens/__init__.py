"""Every page and sheet except the table."""
