"""What goes on paper: tiles to cut out, and the rules. Lengths are in millimetres, from the top left of the page.

`sheet` says where the pieces lie, and `pieces` prints them with their backs and cut marks.
Only the modules that draw load the PDF library, which is slow to import.
"""
