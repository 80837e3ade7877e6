"""A fourth game, as a newcomer would add one: clues whose answers are typed into rows.

Unlike the other three, it shows where its answers lie and hides their letters.
"""
