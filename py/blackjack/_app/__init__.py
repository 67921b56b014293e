"""The whole app: the lists of its pages and of its saves."""
