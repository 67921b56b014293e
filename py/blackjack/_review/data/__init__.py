"""Data: the backup, the spreadsheet, restoring and erasing."""
