"""Review's summary, its lists of hands, and the replay of one."""
