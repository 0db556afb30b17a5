"""The pages and sheets that read or change the document while they are on show."""
