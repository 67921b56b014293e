"""Games: the list to choose from, and the sheet that edits and compares them."""
