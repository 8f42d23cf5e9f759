app-name = Minesweeper
default-name = Player

## Boards, times and cells

level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
board-custom = { $rows } × { $cols }, { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }
table-no-guess = { $board }, no guessing
exact-time = { $clock }.{ $thousandths }
date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
percent = { $whole }.{ $tenth }%
percent-whole = { $whole }%
percent-tiny = under 0.1%
percent-huge = over 99.9%
cell-name = Row { $row }, column { $col }: { $shows }
cell-covered = covered
cell-flag = flag
cell-question = question mark
cell-empty = empty
cell-mine = mine
cell-exploded = exploded mine
cell-wrong-flag = wrong flag
start-at = Start at row { $row }, column { $col }.
practice-known-board = Not ranked: the board could be known beforehand.
practice-win-by-flags = Not ranked: winning by flags is on.
practice-undo = Not ranked: a move was undone.

## Why something cannot be done

error = error: { $message }
spec-rows = Rows must be from 1 to { $most }.
spec-cols = Columns must be from 1 to { $most }.
spec-single-cell = A board needs at least 2 cells: one mine and one safe cell.
spec-mines = Mines must be from 1 to { $most } on a board of this size.
name-length = A name has 1 to { $most } characters.
not-a-number = “{ $text }” is not a whole number.
futile-already-open = That cell is already open.
futile-protected = That cell is marked. Clear its mark to open it.
futile-not-open = Only an open cell can be chorded.
futile-flags-differ = That { $number } has { $flags ->
        [one] 1 flag
       *[other] { $flags } flags
    } around it, so it cannot be chorded.
futile-nothing-to-open = There is nothing to open around that cell.
refusal-over = This game is over.
refusal-nothing-to-undo = There is nothing to undo.
refusal-nothing-to-redo = There is nothing to redo.
refusal-not-now = That cannot be done now.

## Files

in-file = { $file }: { $fault }
cannot-read = Cannot read { $file }: { $cause }.
file-too-large = it is larger than the limit of { $most } MiB
text-at = line { $line }, column { $column }: { $fault }
text-empty = There are no rows in it.
text-stray = “{ $found }” is not a cell. Cells are: { $allowed }
text-ragged = this row has { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    } where { $expected } were expected.
text-second-start = a second S. A file holds one board, with one start cell at most.
trouble-no-directory = Cannot save: there is no data directory. Name one with --data-dir.
trouble-write = Cannot save to { $file }: { $cause }. You can play on, and saving will be tried again.
trouble-newer = { $file } is from a newer release of Minesweeper. It is left alone, and this release cannot read it or save to it.
notice-damaged = { $file } was damaged. What could be read is in use, and an untouched copy is kept as { $copy }.
notice-saving-again = Saving works again, and everything is stored.

## The command line

help-window = Minesweeper, in a window
help-cli = Minesweeper, in a terminal
help-play = Play a game
help-scores = Show the best times
help-file = A board to open
help-data-dir = Where settings, scores and games are kept
help-lang = The language, such as en
help-level = A standard board
help-rows = The rows of a custom board, 1 to 1000
help-cols = The columns of a custom board, 1 to 1000
help-mines = The mines of a custom board, at least one fewer than its cells
help-board = A board file: X a mine, . a safe cell, S the cell to start on
help-seed = Lay the mines from this number: the same seed and start give the same board
help-first-click = Whether the first click opens an area, or is only safe
help-name = The name to store wins under
help-resume = Go on with the latest unfinished game
help-json = Print JSON

## The console game

console-title = { $board }. Type ? for help.
console-status = Mines left: { $left }   Flags: { $flags }/{ $mines }   Time: { $time }
console-prompt = row column action (0 open, 1 mark, 2 chord), u undo, n new, q quit
console-help =
    Open every cell that is not a mine. A number counts the mines that touch its cell.
      3 5     open the cell in row 3, column 5
      3 5 1   mark it: flag, question mark, nothing
      3 5 2   chord: open the neighbours of a number that has all its flags
      u, r    undo, redo
      n       new game
      t       try this board again
      b       bring back the game that a new one replaced
      q       quit; play --resume goes on from here
console-won = You won in { $time }.
console-won-placed = You won in { $time }. { $place ->
        [1] That is the best time on this board.
       *[other] That is number { $place } on the leaderboard.
    }
console-won-practice = You won in { $time }. { $reason }
console-lost = You lost after { $time }.
line-unknown = “{ $text }” is not a command. Type ? for help.
line-too-short = Type a row and a column, such as 1 2.
line-too-long = That is too much. Type a row, a column and at most one action.
line-row = The row must be from 1 to { $most }.
line-col = The column must be from 1 to { $most }.
line-action = The action must be 0 (open), 1 (mark) or 2 (chord).
nothing-to-resume = There is no unfinished game to resume.
nothing-to-bring-back = There is no game to bring back.
scores-empty = No wins yet

## The window

no-window = No window could be opened: { $cause }. To play in this terminal instead, run: minesweeper-cli play
level = Level
level-custom = Custom
level-custom-ask = Custom…
scores = Scores
menu = Menu
new-game = New game
play-again = Play again
try-again = Try this board again
bring-back = Bring back last game
undo = Undo
redo = Redo
pause = Pause
resume = Resume
settings = Settings
how-to-play = How to play
quit = Quit
close = Close
details = Details
minefield = Minefield
mines-left = Mines left: { $count }
time-is = Time: { $time }
practice = Practice
paused = Paused
paused-detail = Click or press P to go on

## The strip under the board

ready-newcomer = Click any cell to begin. Right-click flags a mine.
ready-start-cell = Begin on the green target.
won = You won in { $time }
won-placed = { $place ->
        [1] The best time on this board
       *[other] Number { $place } on the leaderboard
    }, saved as { $name }.
won-unplaced = Not among the ten best times on this board.
won-unsaved = This result could not be saved yet.
see-score = See score
lost = You hit a mine
lost-detail = { $opened } of { $safe } safe cells were open after { $time }.
warn-damaged = A saved file was damaged
warn-damaged-detail = What could be read is in use, and a copy is kept.
warn-newer = A saved file is from a newer release
warn-read = A saved file cannot be read
warn-left-alone = It is left alone, and nothing can be saved to it.
warn-save = Cannot save
warn-save-detail = You can play on. Saving is tried again at every move.
saved-data = Saved data

## Settings

custom-board = Custom board
rows = Rows
columns = Columns
mines = Mines
density = { $percent } of the cells are mines.
start-game = Start game
settings-rules = Rules
settings-you = Preferences
first-click = First click
first-click-area = Opens an area
first-click-safe = Is only safe
question-marks = Question marks
question-marks-detail = Marking a flag again leaves a question mark.
win-by-flags = Win by flags
win-by-flags-detail = Flagging every mine wins too. Such games are practice.
rules-next-game = These rules begin with your next game.
player-name = Player name
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
left-click-chords = Left-click chording
left-click-chords-detail = Click a number that has all its flags to open around it.
animations = Animations

## Scores

best-times = Best times
board = Board
scores-empty-detail = The ten best times on this board will be kept here.
clear-ask = Clear table…
clear-question = Delete every time for { $board }? This cannot be undone.
clear-keep = Keep the times
clear-confirm = Delete them

## How to play

lesson-open = Open every cell that is not a mine
lesson-open-detail = Click a cell to open it; the first is always safe. A number counts the mines in the eight cells around it.
lesson-flag = Flag the mines you have found
lesson-flag-detail = Each of these 1s touches only one covered cell, so that is a mine. Right-click to flag it. A flagged cell cannot be opened.
lesson-chord = Chord to go faster
lesson-chord-detail = When a number has all its flags, click it to open its other neighbours. The middle button, or both buttons together, do the same.
keys = Keys
key-move = Move the cursor
key-arrows = Arrows
key-open = Open
key-space = Space or Enter
key-mark = Flag
key-chord = Chord
