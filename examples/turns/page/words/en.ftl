demo-turns-title = Demo turns
demo-turns-blurb = Drop discs, and line them up before your rival does.
# The title of a link's preview.
demo-turns-invitation = Join my game of demo-turns
demo-turns-in-a-row = In a row
demo-turns-how-drop = Pick a column to drop a disc into.
demo-turns-how-win = A line wins: across, up or slanting.
demo-turns-column = Column { $number }: { $owners }
