"""Teach a model a user's field: read their files, prepare a recipe run, and compare before and after."""
