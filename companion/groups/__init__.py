"""Groups of players, such as a family and a club.

`store` keeps who belongs to each and who came on which day. From that, `counting` works out which games are a group's.
"""
