app-name = Minesweeper
default-name = Player
# What speakers of this language call it.
language-name = English
# What stands between two sentences, and between the items of a list.
sentence-gap = { " " }
list-comma = { ", " }

## Boards, times and cells

level-beginner = Beginner
level-small-beginner = Beginner 8 × 8
level-intermediate = Intermediate
level-expert = Expert
board-custom = { $rows } × { $cols }, { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }
table-no-guess = { $board }, no guess
table-fair = { $board }, fair
table-graded = { $board }, no guess: { $grade }
table-strict = { $table }, strict
technique-one-number = One number
technique-two-numbers = Two numbers
technique-three-or-more = Three or more
technique-counting = Counting mines
exact-time = { $clock }.{ $thousandths }
time-paused = { $time } (paused)
paused-mark = (paused)
paused-explained = The clock was stopped during this game.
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
practice-autopilot = Not ranked: the autopilot played.
practice-first-click = Not ranked: the first click won it.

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
file-missing = there is no such file
disk-full = the disk is full
not-permitted = it is read-only, or permission is lacking
not-a-folder = a file stands where a folder should be
is-a-folder = it is a folder, not a file
folder-missing = its folder does not exist
bad-file-name = the name is too long, or not allowed
system-reports = the system reports “{ $words }”
terminal-failed = The input or output failed: { $cause }.
text-at = line { $line }, column { $column }: { $fault }
text-empty = There are no rows in it.
text-stray = “{ $found }” is not a cell. A position has 0 to 8, * for covered and F for a flag; a board has X for a mine and . for safe.
text-ragged = this row has { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    } where { $expected } were expected.
text-second-start = a second S. A file holds one board, with one start cell at most.
text-no-cells = It holds no board, position, code or link. A position has a line for each row, such as 01**F.
text-too-long = It is longer than the largest board, which is { $most } by { $most }.
text-blank = this blank may stand for a cell. Write 0 for each open zero, and * for each covered cell.
text-two-signs = two signs could each mean covered, and one may mean an open zero. Write 0 for the zeros.
text-row-label = row { $expected } was expected here. Paste one whole board, with every row numbered.
text-column-labels = the labels count { $labels } columns, but the rows have { $cells }. Add the missing cells, or remove the labels.
text-size = this size is not that of the cells below it, which make { $cols }x{ $rows }. Some may be missing.
text-second-total = a second mine total, which differs from the first. Keep one.
text-wrong-number = the number is { $number }, but the mines around it come to { $mines }. In a whole board they agree.
text-not-board = a covered cell, so this is a position. A board gives every mine.
text-not-position = This is a whole board, with its mines given, and not a position to solve.
text-no-total = The mine total is missing. Give it with --mines, or in a line such as “Mines: 10”.
text-other-total = The text gives a mine total of { $stated }, but --mines gives { $given }, which was used.
read-titles = { $count ->
        [one] Line { $lines } was taken for a title or a remark
       *[other] Lines { $lines } were taken for a title or remarks
    }, not for cells.
read-many-titles = { $count } lines around the rows were taken for remarks, not for cells.
read-spaces = The spaces on line { $line } were not read as cells. If they are open zeros, write 0.
read-blanks-zeros = Empty fields were read as open zeros.
read-blanks-covered = Empty fields were read as covered cells.
read-dots-zeros = Dots were read as open zeros. If they are covered, write *.
read-dots-covered = Dots were read as covered cells, since the numbers need some.
read-labels = A first row or column that counts up was taken for labels, not for cells.
read-bullets = The sign before each row was taken for a list's bullet, not for a cell.
read-stars = The star before each row was read as a cell. If these are a list's bullets, remove them.
read-from-zero = The labels count from 0, but here rows and columns count from 1.
read-total = A mine total of { $total } was taken from the words on line { $line }.
read-joined = Line { $line } was read as a row of this grid. If it is a remark, or begins another grid, leave it out.
read-first-board = The text holds several boards, and the first was taken.
store-no-directory = Cannot save: there is no data directory. Name one with --data-dir.
store-write = Cannot save to { $file }: { $cause }. You can play on, and saving will be tried again.
store-newer = { $file } is from a newer release of Minesweeper. It is left alone, and this release cannot read it or save to it.
store-busy = The saved files are in use just now.
unknown-at = { $file }, line { $line }: this release does not know “{ $name }”.
store-unknown = { $unknown } The file is left alone.
notice-unknown = { $unknown } It stays in the file, and the rest is in use.
store-replay = This replay is too damaged to be shown, and is left as it is: { $file }
store-damaged-import = Imported games may be missing, because { $file } is damaged. Import the originals again to get them back. This notice ends if you first take that import back.
notice-damaged = { $file } was damaged. What could be read is in use, and an untouched copy is kept as { $copy }.
notice-unmended = { $file } is damaged, and cannot be mended because nothing can be saved there. What could be read is in use.
notice-vanished = Files have vanished from { $dir }. The best times, the settings and this game will be stored there again; earlier games and replays may be gone.
notice-saving-again = Saving works again, and everything is stored.

## The command line

help-window = Minesweeper, in a window
help-cli = Minesweeper, in a terminal
help-play = Play a game
help-scores = Show the best times
help-data-dir = Where settings, scores and games are kept
help-lang = The language: en, de, es, fr, ja or zh-CN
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

console-title = { $board }. Type h for a hint, ? for help.
console-status = Mines left: { $left }   Flags: { $flags }/{ $mines }   Time: { $time }
console-prompt = row column action (0 open, 1 mark, 2 chord), u undo, n new, q quit
console-help =
    Open every cell that is not a mine. A number counts the mines that touch its cell.
      3 5     open the cell in row 3, column 5
      3 5 1   mark it: flag, question mark, nothing
      3 5 2   chord: open the neighbours of a number that has all its flags
      h       hint: where, then which cell, then why
      u, r    undo, redo
      n       new game
      c       new game in which you may have to guess
      m fair  new game in another mode; m alone lists them
      s       strict play on or off, in a new game
      t       try this board again
      b       bring back the game that a new one replaced
      l de    change the language; l alone lists them
      q       quit; play --resume goes on from here
console-won = You won in { $time }.
console-won-placed = You won in { $time }. { $place ->
        [1] That is the best time on this board.
       *[other] That is number { $place } on the leaderboard.
    }
console-won-practice = You won in { $time }. { $reason }
console-lost = You lost after { $time }.
console-unsaved = A game or a result is not saved yet, and may be lost if you quit. It is saved once the disk can be written. Type q again to quit anyway.
console-unsaved-lost = A game or a result could not be saved before quitting.
line-unknown = “{ $text }” is not a command. Type ? for help.
line-too-short = Type a row and a column, such as 1 2.
line-too-long = That is too much. Type a row, a column and at most one action.
line-row = The row must be from 1 to { $most }.
line-col = The column must be from 1 to { $most }.
line-action = The action must be 0 (open), 1 (mark) or 2 (chord).
line-language = Type l and one of these: { $languages }
line-mode = Type m and one of these: classic, fair, no-guess, easy, medium, hard, evil
nothing-to-resume = There is no unfinished game to resume.
nothing-to-bring-back = There is no game to bring back.
scores-empty = No wins yet

## The window

no-window = No window could be opened. The game needs a display with OpenGL ({ $cause }). To play in a terminal instead, run: minesweeper-cli play
no-display = no display is available, or it refused the window
crash = Sorry, Minesweeper crashed
crash-saved = Start it again to continue your game.
crash-log = If you report the problem, please include this crash log: { $file }
crash-no-log = The crash log couldn't be saved.
level = Level
level-custom = Custom
level-custom-ask = Custom…
saved-boards = Saved boards
saved-boards-add = Save this one
saved-boards-remove = Remove { $board }
saved-boards-full = Remove one to save another.
scores = Scores
menu = Menu
menu-this-game = This game
menu-boards = Boards and files
menu-submenu = Submenu
expanded = Expanded
collapsed = Collapsed
new-game = New game
play-again = Play again
try-again = Try this board again
bring-back = Restore previous game
unfinished = Unfinished games
unfinished-ask = Unfinished games…
unfinished-detail = Games stay here until you finish or delete them.
unfinished-none = No unfinished games
unfinished-none-detail = A game that you leave for another waits here.
unfinished-cleared = { $percent } cleared
unfinished-taken = Another window or terminal has taken this game.
unfinished-delete = Delete
unfinished-question = Delete this game for good?
unfinished-deleted = The game was deleted.
undo = Undo
redo = Redo
pause = Pause
resume = Resume
settings = Settings
how-to-play = How to play
quit = Quit
close = Close
details = Details
ok = OK
minefield = Minefield
mines-left = Mines left: { $count }
time-is = Time: { $time }
practice = Practice
paused = Paused
paused-detail = Click or press { $key } to go on

## The strip under the board

ready-newcomer = Click any cell to begin, or use the arrow keys. Right-click flags a mine.
ready-no-guess = Begin on any cell. Logic alone clears this board, so you never have to guess.
playing-newcomer = A number counts the mines in the eight cells around it. Open every cell that is not a mine.
ready-start-cell = Begin on the green target.
ready-no-start = This board has no start cell, so the first click may hit a mine.
card-daily = Today’s board
card-daily-waiting = New every day
card-daily-played = Played today
card-next-lesson = Next: { $lesson }
card-first-lesson = In one minute
card-puzzles = Solve puzzles
card-games = { $count ->
        [0] No games today
        [one] 1 game today
       *[other] { $count } games today
    }
won = You won
won-first = Your first best time
won-best = New best time
won-in = Cleared in { $time }.
won-first-detail = You won in { $time }.
won-faster = You won in { $time }, { $margin } faster than ever.
won-placed = Rank { $place }, { $margin } behind your best.
won-forced = { $count ->
        [one] It took 1 forced guess.
       *[other] It took { $count } forced guesses.
    }
won-unsaved = This result could not be saved yet.
see-score = See score
lost = You hit a mine
lost-title = Game over: { $percent } cleared
warn-damaged = A saved file was damaged
warn-damaged-detail = What could be read is in use, and the original is kept.
warn-damaged-import = Import your recordings again to get the missing games back.
warn-vanished = Saved files have vanished
warn-vanished-detail = Your best times and settings will be stored again.
warn-newer = A saved file is from a newer release
warn-unknown = A saved file holds something unknown
warn-unknown-detail = It is kept as it is, and the rest is in use.
warn-read = A saved file cannot be read
warn-left-alone = It is left alone, and nothing can be saved to it.
warn-save = Cannot save
warn-save-detail = You can play on. Saving is tried again at every move.
saved-data = Saved data
unsaved = Not saved yet
unsaved-detail = A game or a result is not saved yet, and may be lost if you quit now. If the disk is full or read-only, mend that: the game keeps trying, and closes once all is saved.
unsaved-stay = Stay
unsaved-quit = Quit without saving

## Settings

custom-board = Custom board
rows = Rows
columns = Columns
mines = Mines
density = { $percent } of the cells are mines.
start-game = Start game
settings-rules = Rules
competition-rules = Competition rules
competition-badge = Competition
competition-detail = The first click need not open an area, the clock never stops, and help and assists are off.
competition-no-pause = The clock never stops
competition-no-help = No help in this game
competition-why = Competition rules are on. The settings switch them off.
settings-game = Game
settings-assists = Assists
settings-controls = Controls
settings-display = Display
settings-sound = Sound
first-click = First click
first-click-area = Opens an area
first-click-safe = Just avoids mines
first-click-detail = It never hits a mine. An area gives you more to start from.
question-marks = Question marks
question-marks-detail = Marking a flag again leaves a question mark.
win-by-flags = Win by flags
win-by-flags-detail = Flagging every mine wins too. Such games are practice.
rules-next-game = These rules begin with your next game.
player-name = Player name
player-name-detail = It stands beside your best times.
theme = Theme
theme-detail = The colours and shapes of the board and the window.
theme-system = System
theme-light = Light
theme-dark = Dark
theme-classic = Classic
theme-high-contrast = High contrast
language = Language
language-detail = For the window and the terminal game.
language-system = System
scale = Interface scale
scale-detail = Makes text and buttons larger or smaller.
cell-size = Cell size
cell-size-detail = At a fixed size, the window fits itself to the board.
cell-size-fill = Fill the window
cell-size-pixels = { $count } pixels
settings-input = Mouse and touch
swapped-buttons = Swap the mouse buttons
swapped-buttons-detail = On the board, the right button opens and the left flags.
flag-toggle = Open-or-flag toggle
flag-toggle-detail = A button that makes a tap flag. A touch screen always gets it.
left-click-chords = Left-click chording
left-click-chords-detail = Click a number that has all its flags to open around it.
reduced-motion = Reduced motion
reduced-motion-detail = Shows every change at once, with no animation.
reduced-motion-system = System
reduced-motion-on = On
reduced-motion-off = Off
sound = Play sounds
sound-detail = Short, quiet sounds for moves, wins and losses.
volume = Volume
volume-detail = Choose one to hear it.
long-press = Long press
long-press-detail = How long a finger rests on a cell to flag it.
long-press-time = { $seconds } s
assist-neighbours = Light up neighbours
assist-neighbours-detail = Point at a number to see the cells that it counts.
assist-flag-warning = Warn of too many flags
assist-flag-warning-detail = Marks a number that has more flags than mines.
assist-flag-chord = Flag around a number
assist-flag-chord-detail = Click a number with only mines left around it to flag them.
autopilot = Autopilot
autopilot-detail = Makes the obvious moves for you. Such games are practice.
autopilot-next-game = The autopilot begins with your next game, so that this one still counts.
assists-competition = Assists are off in games under Competition rules.

## Scores

board = Board
scores-empty-detail = The ten best times on this board will be kept here.
scores-gist = Entries: { $count }. The first took { $time }.
rank = rank { $place }
records-more = More records
records-fewer = Best times only
records-measure = Kind of record
records-each-bbbv = By 3BV
records-competition = Competition
records-competition-detail = Games played in this window under Competition rules.
records-competition-floor = Games played in this window under Competition rules, with a 3BV of at least { $bbbv }.
records-empty = No such win yet
records-empty-detail = The first one will set the record.
records-new = New record: { $records }.
record-time = time
record-efficiency = efficiency
record-at-bbbv = time at 3BV { $bbbv }
record-no-flags = { $record } (no flags)
record-competition = { $record } (competition)
flags-filter = Flags
flags-any = Flags or none
flags-with = With flags
flags-without = No flags
column-date = Date
column-time = Time
column-bbbv = 3BV
column-speed = 3BV/s
column-efficiency = Efficiency
clear-ask = Clear table…
clear-question = Clear all your records for { $board }? The games stay in your history, and you can undo this.
clear-confirm = Clear

## How to play

lesson-open = Open every cell that is not a mine
lesson-open-detail = Click a cell to open it; the first is always safe. A number counts the mines in the eight cells around it.
lesson-blank = A blank cell touches no mine
lesson-blank-detail = All its neighbours are safe, so they open by themselves. That is how one click can open a whole area.
lesson-flag = Flag the mines you have found
lesson-flag-detail = Each of these 1s touches only one covered cell, so that is a mine. Right-click to flag it. A flagged cell cannot be opened.
lesson-counter = The counter shows the mines left
lesson-counter-detail = Each flag takes one off, whether it is right or wrong. You need no flags to win.
lesson-chord = Chord to go faster
lesson-chord-detail = When a number has all its flags, click it to open its other neighbours. The middle button, or both buttons together, do the same.
lesson-question-detail = Not sure of a cell? Mark its flag again for a question mark, and once more to clear it. It does not count as a flag, and the cell stays shut. Settings turns these on and off.
lesson-speed = For those who play for speed

first-lesson = First lesson
first-take = Learn to play
first-skip = Skip
first-open = Open the outlined cell
first-open-detail = Some cells hide mines. You win by opening all the others.
first-read = A number counts mines
first-read-detail = The ringed 1 says that one of the eight cells around it is a mine. Blank cells touch no mine, so their neighbours opened too.
first-flag = Flag the mine
first-flag-detail = Only one cell around the ringed 1 is covered, so that is the mine.
first-help-flag = The ringed number needs every covered cell around it, so the outlined one is a mine.
first-safe = Open a safe cell
first-safe-detail = The ringed number has all its mines flagged, so the outlined cell is safe.
first-chord = Open several at once: a chord
first-chord-detail = The ringed 1 has its flag too, so all its other neighbours are safe.
first-alone = Now finish the board
first-alone-detail = Flag the mines and open the safe cells. The counter shows how many mines have no flag yet. You cannot lose here.
first-not-asked = No harm done. This step comes first
first-opens-mine = Careful: opening that mine would lose a real game
first-flags-safe = Not quite: that cell has no mine
first-touches-flag = That flag is right, so leave it there
first-number-at = The number is at { $cell }.
first-cell-at = The cell is { $cell }.
first-won = You won!
first-won-detail = Every safe cell is open. That is the whole game: read the numbers, flag the mines, open the rest.
first-more = More lessons
first-play = Play
how-left-click = Click
how-right-click = Right-click
how-open = { $click } or tap it, or press Space.
how-flag = { $click } it, touch and hold it, or press { $key }.
how-chord = { $click } or tap the number, or press Space on it.

course-basics = The basics
course-patterns = Patterns
course-deeper = Deeper
course-endgame = The endgame
course-tile-next = Next
course-tile-done = Done
course-tile-begun = { $solved } of { $count }
course-example = Example
course-exercise = Exercise { $number } of { $count }
course-idea = What to look for
course-rule = What to remember
course-try = Your turn
course-show = Show me
course-ask-mine = Flag a cell that is certainly a mine
course-ask-safe = Open a cell that is certainly safe
course-ask-safe-detail = You may flag mines first, if that helps.
course-ask-chord = Open safe cells with a chord
course-ask-chord-detail = If its mines have no flags yet, flag them first.
course-ask-fifty-fifty = Take the guess that cannot be avoided
course-ask-fifty-fifty-detail = Open one of two cells that no number will ever tell apart.
course-ask-safest = Open the cell with the least risk
course-ask-safest-detail = No cell is certainly safe here.
course-other-move = This exercise asks for another move
course-given-flag = That flag is right, and stays.
course-miss-safe = No, that cell is safe
course-miss-mine = No, that cell is a mine
course-miss-unsure = That cell could go either way
course-miss-chord = That would open a cell that is not certainly safe
course-miss-pair = That cell is not one of the pair
course-miss-risk = That risk is { $risk }, and another is lower
course-try-again = Try once more.
course-answer-shown = The board shows the answer.
course-answer-at = The answer: { $cells }.
course-comes-again = This exercise will come round again.
course-right = Right
course-right-mine = That cell has to be a mine.
course-right-safe = That cell cannot be a mine.
course-right-chord = All that the chord opens is safe.
course-right-guess = It may still be a mine, but it is the right guess. The cells show their risk.
course-done = Lesson complete
course-next-lesson = Next lesson
course-all-lessons = All lessons

course-find-mine = Find a mine
course-find-mine-idea = A number counts the mines around it, corners included. Look for one that touches no more covered cells than it counts.
course-find-mine-rule = When a number touches just as many covered cells as it counts, they are all mines.
course-find-safe = Find a safe cell
course-find-safe-idea = A mine that one number proves counts for every number that touches it. Look for a number that already has all its flags.
course-find-safe-rule = When a number has all its mines, its other neighbours are safe.
course-chords = Chords
course-chords-idea = Look for a number that has all its flags and several covered neighbours. One move can open them all.
course-chords-rule = A chord on a number with all its flags opens the rest. It trusts your flags, so a wrong one loses.
course-take-off-flags = Take off flags
course-take-off-flags-idea = Subtract the flags around a number, and read what is left. Beside one flag, a 2 is really a 1.
course-take-off-flags-rule = Take the flags off a number. If what is left equals its covered cells, they are mines.
course-one-one = 1-1
course-one-one-idea = No number settles anything alone. Look at two 1s along a wall, of which the first touches only two covered cells.
course-one-one-rule = In a 1-1 from an edge, both 1s share one mine, so the third cell is safe.
course-one-two = 1-2
course-one-two-idea = Look for a 1 beside a 2 along a wall. The cells that they share can hold only one of the 2’s mines.
course-one-two-rule = In a 1-2 along a wall, the cell past the 2 is a mine.
course-one-two-one = 1-2-1
course-one-two-one-idea = Look for a 2 between two 1s along a wall. It is a 1-2 from the left, and a 1-2 from the right.
course-one-two-one-rule = In a 1-2-1 the mines face the 1s, and the cell that faces the 2 is safe.
course-one-two-two-one = 1-2-2-1
course-one-two-two-one-idea = Look for two 2s between two 1s along a wall. Each end is a 1-2, and each finds a mine.
course-one-two-two-one-rule = In a 1-2-2-1 the mines face the 2s, and the cells that face the 1s are safe.
course-holes = Holes
course-holes-idea = Look for a 1 that was opened inside a wall. The number behind it puts a mine to its left or its right.
course-holes-rule = When the 1 in a hole has its mine on one side or the other, all beyond it is safe.
course-two-numbers = Two numbers
course-two-numbers-idea = Any two numbers that share cells can be compared. The smaller one limits how many mines the shared cells hold.
course-two-numbers-rule = If two numbers differ by as many cells as the larger has to itself, those cells are mines.
course-corners = Corners
course-corners-idea = Look at a number in a corner with a number on each side. Each side tells you about two of its cells.
course-corners-rule = In a 1-3-1 corner the corner cell is a mine. In a 2-2-2 corner it is safe.
course-chains = Chains
course-chains-idea = No two numbers settle anything here. Start from a number with few covered cells, and carry what it says to the next.
course-chains-rule = Take a group with a known count off the next number. What is left is a new group, to carry on.
course-counting = Counting
course-counting-idea = The numbers say no more, but the mine counter is a number too: it counts all the covered cells.
course-counting-rule = When separate groups use up the mines that are left, every other cell is safe.
course-fifty-fifty = 50/50
course-fifty-fifty-idea = Look for two cells that share one mine, where every cell that could show a number touches both or neither.
course-fifty-fifty-rule = Nothing will ever settle a true 50/50, so take it at once: it may tell you more, and waiting gains nothing.
course-guessing = When to guess
course-guessing-idea = Guess only when numbers and counting both fail. Here the numbers take two mines, which leaves one for six other cells.
course-guessing-rule = Count the ways that the mines can lie, and open a cell that is a mine in the fewest of them.

keys = Keys
key-move = Move the cursor
key-arrows = Arrows
key-open = Open
key-space = Space or Enter
key-mark = Flag
key-chord = Chord
key-ctrl = Ctrl
key-shift = Shift
key-zoom = Zoom in and out
key-pan = Move a large board
key-neighbours = Speak the neighbours
key-status = Speak the status
key-hint-back = A hint’s previous step
key-space-bar = Space
key-enter = Enter
key-none = No key
key-up = Cursor up
key-down = Cursor down
key-left = Cursor left
key-right = Cursor right
key-zoom-in = Zoom in
key-zoom-out = Zoom out
key-saved-board = Saved board { $number }
key-next-view = Next view
key-previous-view = Previous view
key-previous-mistake = Previous mistake
keys-ask = Change keys…
keys-detail = Give any command a key of your choice.
keys-how = Pick a command, then press its new key.
keys-press = Press the new key for “{ $command }”. Escape cancels.
keys-taken = { $key } is the key for “{ $command }”. Press it again to use it here instead.
keys-reserved = { $key } is needed to get around the window. Press another key.
keys-take = Use it here
keys-chosen = { $command }: { $key }
keys-reset = Usual key
keys-reset-all = Reset all
keys-were-reset = Every command has its usual key again.

## Hints
# A phrase below is put into the sentences that follow it. A sentence gets its capital by itself.

the-ticked-cell = the ticked cell
the-outlined-cell = the outlined cell
the-cell-at = the cell at row { $row }, column { $col }
the-ringed = the ringed { $digit }
the-thickly-ringed = the { $digit } in the thick ring
the-ticked-cells = { $count ->
        [one] the ticked cell
       *[other] the ticked cells
    }
the-outlined-cells = { $count ->
        [one] the outlined cell
       *[other] the outlined cells
    }
the-questioned-cell = the cell with the question mark
the-total = the mine total
the-group = group { $letter }
located = { $name } at { $places }
the-number-at = the { $digit } at { $place }
the-ringed-numbers = the ringed numbers
the-numbers-at = the numbers at { $places }
list-and = { $list } and { $last }
list-and-more = { $list } and { $count } more
title-and-body = { $title }. { $body }
hint-some-safe = There is a safe cell
hint-some-wrong-flag = One of your flags is wrong
hint-frame = Look inside the frame.
hint-region = Look { $region ->
        [top-left] at the top left
        [top] at the top
        [top-right] at the top right
        [left] at the left
        [right] at the right
        [bottom-left] at the bottom left
        [bottom] at the bottom
        [bottom-right] at the bottom right
       *[middle] in the middle
    }.
hint-safe = { $cell } is safe
hint-unexplained = The reasoning is too long to show.
hint-wrong-flag = { $cell } is flagged, but safe
hint-pattern = { $title } ({ $name } pattern)
hint-guess = No cell is certainly safe
hint-guess-detail = You have to guess. The safest is { $cell }, whose risk is { $risk }.
hint-coin = This 50/50 can never be resolved, so take it now
hint-coin-detail = Open { $cell }. The risk is owed anyway, and its number may help.
hint-endgame = Open { $cell }, at { $risk } risk. With best play you then win { $chance } of the time, and no cell does better.
hint-pocket = Open { $cell }, at { $risk } risk. Nothing else can help with this pocket, and best play clears it { $chance } of the time.
hint-prospects = Open { $cell }, at { $risk } risk. It is not the safest, but has the best prospects for the moves after it.
hint-estimate = No safe cell was found
hint-estimate-detail = This position is too tangled to solve exactly. The safest seems to be { $cell }, whose risk is estimated at { $risk }.
hint-first-click = The first click is always safe.
console-hint-more = Type h for more.
hint-thinking = Thinking…
mines-exactly = { $count ->
        [0] no mine
        [one] 1 mine
       *[other] { $count } mines
    }
mines-at-least = at least { $count ->
        [one] 1 mine
       *[other] { $count } mines
    }
mines-at-most = at most { $count ->
        [one] 1 mine
       *[other] { $count } mines
    }
mines-between = { $least } to { $most } mines
claim-holds = { $group } holds { $mines }
claim-would-hold = { $group } would hold { $mines }
claim-safe = { $cells } { $count ->
        [one] is
       *[other] are
    } safe
claim-would-be-safe = { $cells } would { $count ->
        [one] be safe
       *[other] all be safe
    }
claim-mines = { $cells } { $count ->
        [one] is a mine
       *[other] are mines
    }
claim-would-be-mines = { $cells } would be { $count ->
        [one] a mine
       *[other] mines
    }
step-sum = { $sum }, so { $claim }
step-left = { $count ->
        [0] No mine
        [one] 1 mine
       *[other] { $count } mines
    } left: { $title }
step-so = So { $claim }
step-suppose = Suppose that { $claim }
step-easy-mines = First, { $count ->
        [one] a mine that is
       *[other] { $count } mines that are
    } not flagged yet
step-too-many = { $sum }: that would be too many mines
step-too-few = { $sum }: that would be too few mines
share-whole = { $mines } in { $group }
share-part = { $mines } in its part of { $group }
share-mines = { $count ->
        [one] 1 mine
       *[other] { $count } mines
    } found earlier
share-supposed-mines = { $count ->
        [one] 1 supposed mine
       *[other] { $count } supposed mines
    }
share-safe = { $count ->
        [one] 1 safe cell
       *[other] { $count } safe cells
    }
share-supposed-safe = { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } supposed safe
why-easy-mines = Each of { $numbers } touches only as many covered cells as it counts, so { $cells } must be mines.
why-needs = { $number } needs { $count ->
        [0] no mine
        [one] 1 mine
       *[other] { $count } mines
    }.
why-needs-more = { $number } touches { $flags ->
        [one] 1 flag
       *[other] { $flags } flags
    }, so it needs { $count ->
        [0] no more mines
        [one] 1 more mine
       *[other] { $count } more mines
    }.
why-total = The board has { $total ->
        [one] 1 mine
       *[other] { $total } mines
    } and { $flags ->
        [0] no proved flag
        [one] 1 flag that must be right
       *[other] { $flags } flags that must be right
    }, so { $count ->
        [0] no mine is
        [one] 1 mine is
       *[other] { $count } mines are
    } left.
why-touches = It touches { $shares }.
why-includes = The covered cells include { $shares }.
why-beyond = { $group } has { $mines }, and only { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } out of its reach.
why-whole = All of { $group } has no more than { $mines }.
why-spare = { $count ->
        [one] Its 1 other cell can take at most 1
       *[other] Its { $count } other cells can take at most { $count }
    }.
why-only = The only place for { $count ->
        [one] it
       *[other] them
    } is { $cells }.
why-within = It touches all of { $cells }, which can hold no more than that.
why-all-mines = { $count ->
        [one] It has just 1 cell left, which must be a mine
       *[other] It has just { $count } cells left, so all must be mines
    }.
why-leaves = That leaves { $mines } for { $cells }.
why-leaves-rest = That leaves { $mines } for the rest: { $cells }.
why-suppose = This is only a trial. If it leads to something impossible, the opposite is true.
why-supposing = Still suppose that { $claim }.
why-too-many = That is more than it allows.
why-too-few = { $count ->
        [0] No other cell is left to make up the number
        [one] Its 1 other cell cannot make up the number
       *[other] Its { $count } other cells cannot make up the number
    }.
why-not-mine = With a mine there, { $broken } could not be right.
why-not-safe = With no mine there, { $broken } could not be right.
why-pattern = With { $count ->
        [one] 1 known mine
       *[other] { $count } known mines
    } taken off, { $digits } reads as { $name }.
why-pattern-at = Taken off: { $places }.
hint = Hint
hint-which = Which?
hint-why = Why?
hint-next = Next
hint-back = Back
hint-step = Step { $number } of { $count }
hint-done = Got it
practice-hint = Not ranked: a hint was taken.
practice-odds = Not ranked: the odds were shown.
makes-practice = The game then counts as practice, and is not ranked.
ask-hint = Take a hint?
ask-odds = Show the odds?
ask-analysis = Analyse this position?
ask-undo = Undo the move?
ask-retry = Start this board again?
ask-cost = This game will become practice, so it won't count towards your best times.
ask-cost-streak = If you're on a winning run, your streak ends.
ask-cost-daily = This board won't count towards your daily streak.
ask-show = Show
ask-play-on = Play on

## Odds

show-odds = Show the odds
hide-odds = Hide odds
odds-exact = The chance of a mine, in percent
odds-estimated = Estimates: too tangled to solve exactly
odds-elsewhere = For the covered cells without a figure it is { $risk }.
cell-odds = { $name }, { $risk } risk
cell-at-cut = { $name }, at the edge of the view
cell-safe = { $name }, safe
cell-conflict = { $name }, in conflict
cell-best-click = { $name }, best click
cell-too-many-flags = { $name }, too many flags
no-layout-numbers = No layout fits { $count ->
        [one] the number
       *[other] the numbers
    } at (row, column) { $places }.
no-layout-total = No layout fits a mine total of { $mines }: this position holds from { $fewest } to { $most }.
no-layout-exactly = No layout fits a mine total of { $mines }: this position holds exactly { $count }.
no-layout-gap = No layout fits a total of { $mines }. The numbers allow { $fewest } or { $most } mines, but not every total between.
analysis = Analysis board
analysis-from-review = To the analysis board
analysis-open = Open a file…
analysis-copy = Copy as text
analysis-copy-mine = Copy as .mine
analysis-clear = Cover all cells
analysis-set = Set the cell to: { $shows }
analysis-empty = Bring any position
analysis-empty-detail = Paste one, or choose a cell and type its number. F is a flag, and Delete covers it again.
analysis-conflict = { $count ->
        [one] This number cannot be right
       *[other] These numbers cannot all be right
    }
analysis-conflict-detail = No layout of mines fits what is outlined. Correct a number, or a cell beside one.
analysis-total = How many mines are on the whole board?
analysis-total-detail = Type it under Mines, flags included. The numbers allow from { $fewest } to { $most }.
analysis-total-exactly = Type it under Mines, flags included. The numbers allow only { $count }.
analysis-wrong-total = The mine total does not fit
analysis-safe = { $count ->
        [one] 1 cell is safe
       *[other] { $count } cells are safe
    }
analysis-safe-detail = Choose any tick or faint flag, and ask why.
analysis-safe-at = At { $places }.
analysis-elsewhere = Cells without a figure have a risk of { $risk }.
analysis-estimated = The odds are estimates, as the position is too tangled to solve exactly.
analysis-finished = Only mines are left
key-total = Mine total on the analysis board
paste = Paste
not-pasted = Not pasted
paste-nothing = The clipboard gave no text. Copy a position, a board, a code or a link as text; a picture cannot be read.
offer = Play this board?
offer-detail = Its mines were given beforehand, so the game is practice.
solve-legend = Percent chance of a mine: S is safe, X a mine, and [n] an open cell.
solve-finished = Every safe cell is open.

## No guessing

no-guess = No guess
mode = Mode
mode-classic = Classic
mode-classic-detail = Sometimes you have to guess.
mode-fair = Fair
mode-fair-detail = A guess that you have to make is never a mine.
mode-no-guess-detail = Logic alone clears the board.
mode-graded = No guess · { $grade }
grade = Grade
grade-any = Any
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-evil = Evil
grade-any-detail = Easy or hard, as it comes.
grade-easy-detail = One number at a time is enough.
grade-medium-detail = You will need two numbers together.
grade-hard-detail = Once or twice, two numbers are not enough.
grade-evil-detail = Again and again, two numbers are not enough.
ready-easy = Begin on any cell. One number at a time clears this board.
ready-medium = Begin on any cell. You never have to guess, but you will need two numbers together.
ready-hard = Begin on any cell. You never have to guess, but once or twice two numbers will not be enough.
ready-evil = Begin on any cell. You never have to guess, but again and again two numbers will not be enough.
ready-fair = Begin on any cell. If you ever have to guess, the guess is safe.
ready-autopilot = The autopilot is on, so this game is practice.
ready-autopilot-daily = The autopilot stays off on daily boards.
strict = Strict
strict-detail = A needless guess always loses.
strict-not-classic = Strict play is for Fair and No guess.
too-large-to-judge = Fair and strict play are for boards of up to { $most } cells.
ruling-forced = Forced guess
ruling-forced-detail = It could not be a mine. That makes { $count } in this game.
ruling-unjudged = That guess was too hard to judge, so it was not punished.
ruling-needless = Strict play: a needless guess always loses
ruling-unforgiven = This guess could not be forgiven: no layout was found in which it is safe.
forced-anywhere = A guess is forced now
forced-anywhere-detail = Open any cell that is not certainly a mine: it will be safe.
forced-unknown = No safe cell was found
forced-unknown-detail = This position is too hard to judge, so a guess is forgiven if it can be.
forced-only = A guess is forced only at { $cells }.
forced-nowhere = No guess is forced now.
dealing = Dealing a board that needs no guess…
cancel = Cancel
no-board = Found no board that needs no guess
no-board-detail = With this many mines there may be none.
deal-again = Try again
deal-classic = Play classic
no-grade = Found no board of the grade { $grade }
no-grade-detail = The nearest that was found is { $nearest }.
deal-nearest = Play { $nearest }
console-no-grade = No board of the grade { $grade } was found. Type m { $nearest } for the nearest, or open a cell to try again.
generate-no-grade = No board of the grade { $grade } was found. The nearest is --grade { $nearest }.
console-no-board = No board that needs no guess was found; with this many mines there may be none. Open a cell to try again, or type c for a classic game.
generate-no-board = No board that needs no guess was found. Try fewer mines, or another start.
lost-safe-move = The ticked cell was safe to open instead.
console-safe-move = There was a safe move.
start-off-board = The start must be ROW,COL, from 1,1 to { $rows },{ $cols }.
help-no-guess = Deal a board that logic alone can clear
help-grade = Deal a no-guess board of this grade
help-fair = A guess that you have to make is never a mine
help-strict = A needless guess always loses; implies --fair unless the board is no-guess
help-generate = Print boards
help-solve = Give the odds of positions, and the move to make
help-start = The cell that is opened first; by default the centre
help-count = How many boards to print
help-positions = Positions: * covered, F flag, ? question mark, a digit or . open; - is standard input
help-total = The mines on the whole board, unless the file says

## Replays and boards in files

unsound = This is not a sound { $format } file: { $place }, { $fault }.
unreadable-here = This { $format } file cannot be read: { $place }, { $fault }.
place-byte = at byte { $number }
place-line = on line { $number }
place-event = at event { $number }
cause-cut-off = it is cut off
cause-foreign = it is damaged, or it is another kind of file
cause-newer = it is of a newer version than this release reads
cause-unknown = this release does not know “{ $name }”
cause-mine-off-board = a mine is off the board
cause-mine-twice = a mine is listed twice
cause-other-rules = it was played under rules that this game does not have
cause-too-many-events = it passes the limit of { $most } events
cause-too-many-games = it passes the limit of { $most } games
cause-too-many-opened = its undone and remade moves pass the limit of { $most } opened cells
no-board-in-it = There is no board in it.
unknown-format = The game does not read this kind of file. It reads: { $formats }
file-empty = The file is empty.
file-other-kind = This is not a replay or a board. Its contents are { $kind }.
file-other-ron = This is not a replay of this game. Settings and other programs’ files end in .ron too.
file-set = This file holds a set of games. Import it, and then pick a game to review.
cannot-write = Cannot write { $file }: { $cause }.
cannot-write-format = The file to write must end in .ron, .msr, .evf, .mbf or .txt.
convert-would-replace = This file already exists and doesn’t hold the same game or board. Use --force to replace it.
unwritable = This cannot be written as { $format }: { $reason }.
unwritable-no-moves = no move was made in it
unwritable-too-large = the format holds no more than 255 rows and 255 columns
unwritable-too-long = the game is too long for the format
unwritable-undo = the game uses undo
unwritable-autopilot = the autopilot played part of the game
unwritable-win-by-flags = the game was won by flags
unwritable-question-mark = a question mark stopped an area from opening
code-none = That holds no board code and no link to a board. A code begins with MS-.
code-mistyped = That code is mistyped or incomplete.
code-newer = That code is from a newer release of Minesweeper.
link-mistyped = That link to a board is cut off or mistyped.
help-code = A board's code or link, or a message that holds one
help-history = List the finished games
help-review = Judge every move of a replay
help-clicks = Find the fewest clicks that clear a board
help-review-clicks = Also list what each click lost against the best finish
help-convert = Write a replay or a board in another format
help-csv = Print CSV
help-replay = A replay (.ron .msr .avf .rmv .evf .mvf .rawvf), a board (.mbf .abf or text), or a folder or backup to import
help-to = The file to write: .ron, .msr, .evf, .mbf or .txt
help-force = Replace TO even if it holds a different game or board
help-import = Bring recordings into your history and records, or take an import back
help-import-paths = Recordings, folders of them, a backup or another data directory
help-not-me = Keep this player’s imported games out of your records and progress
help-me = Count this player’s imported games again
help-import-list = List past imports and their players
help-take-back = Remove the games of the import with this number
import-name-empty = a name cannot be empty
import-no-such-player = No imported game has a player named “{ $name }” yet.
import-no-such = There is no import { $number }. To see them all, use --list.
import-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
import-added = { $count ->
        [one] { $count } game was added.
       *[other] { $count } games were added.
    }
import-added-known = { $added } { $count ->
        [one] { $count } was here already.
       *[other] { $count } were here already.
    }
import-none-found = No recordings were found there.
import-refused = { $count ->
        [one] { $count } file could not be imported.
       *[other] { $count } files could not be imported.
    }
import-stopped = The import was stopped. Import the same again to get the rest.
import-taken-back = { $count ->
        [one] { $count } game was removed.
       *[other] { $count } games were removed.
    }
import-unreadable = It cannot be read: { $cause }.
import-no-recording = This is not a recording of a game.
import-unfinished = The recording stops before the game is won or lost.
import-not-counted = not in your records
imports-none = Nothing has been imported.
imports-past = Past imports
imports-players = Players
import = Import recordings
import-ask = Import recordings…
import-kinds = Recordings
import-detail = Bring your games from Arbiter, Metasweeper, Viennasweeper or Minesweeper Clone into your scores and progress. You can also drop files or a folder on this window.
import-folder = Choose a folder…
import-files = Choose files…
import-running = Importing
import-looking = Looking for recordings…
import-progress = File { $done } of { $total }
import-meanwhile = You can close this and play meanwhile.
import-stop = Stop
import-copy-refused = Copy the whole list
import-copied = The list was copied.
imports-counted = Whose games count as yours
imports-more = More players
imports-count-none = Count none
imports-count-all = Count all
take-back = Take back
take-back-question = { $count ->
        [one] Remove this game?
       *[other] Remove these { $count } games?
    } The original files are not touched.
take-back-keep = Keep
take-back-confirm = Remove

## A game's figures and verdicts

decimal-point = .
thousands-gap = ,
figure-bbbv = 3BV { $bbbv }
figure-speed = { $speed } 3BV/s
figure-efficiency = efficiency { $percent }
figure-forced = { $count ->
        [one] 1 forced guess
       *[other] { $count } forced guesses
    }
figures-explained = 3BV is a board’s size in clicks: how many it takes without chords. 3BV/s is your speed. Efficiency is the 3BV you cleared for each click you made.
counters = Counters
counters-show = Show counters
counters-hide = Hide counters
counters-hidden = The counters are hidden.
counters-detail = Your speed and clicks in figures, beside the board.
counters-choose = Choose figures…
counters-figures = Figures
counters-withheld = What depends on hidden mines shows once the game is over.
counters-later = after the game
counters-speed = Speed
counters-clicks = Clicks
counters-board = Board
counter = { $name }: { $value }
counter-time = Time
counter-time-detail = Seconds since the first click.
counter-pace = On pace for
counter-pace-detail = The time that the whole board takes at this speed.
counter-bbbv = 3BV
counter-bbbv-detail = The clicks that clear the board without chords: done, and in all.
counter-speed = 3BV/s
counter-speed-detail = 3BV done in a second.
counter-stnb = STNB
counter-stnb-detail = A score that compares 8 × 8, Intermediate and Expert. Other boards have none.
counter-left = Left
counter-left-detail = Clicks to open a cell.
counter-right = Right
counter-right-detail = Clicks to set or clear a flag.
counter-chords = Chords
counter-chords-detail = Clicks on a number, to open the cells around it.
counter-clicks = All clicks
counter-clicks-detail = Left, right and chords together.
counter-click-rate = Clicks/s
counter-click-rate-detail = All clicks in a second.
counter-effective = Effective
counter-effective-detail = Clicks that opened something, and the first flag on each mine.
counter-fewest = Fewest possible
counter-fewest-detail = The fewest clicks that clear this board, for one who knows its mines.
counter-efficiency = Efficiency
counter-efficiency-detail = 3BV done for each click.
counter-correctness = Correctness
counter-correctness-detail = The share of the clicks that were effective.
counter-throughput = Throughput
counter-throughput-detail = 3BV done for each effective click.
counter-path = Path
counter-path-detail = How far the pointer went, at 16 pixels to a cell.
counter-openings = Openings
counter-openings-detail = Empty areas, which open at one click.
counter-islands = Islands
counter-islands-detail = Groups of numbers that touch no empty cell.
counter-zini = ZiNi
counter-zini-detail = The clicks of a route that always takes the chord that gains most.
counter-human-zini = Human ZiNi
counter-human-zini-detail = ZiNi with the openings first, and chords on open cells only.
lost-pace = It was on pace for { $time }.
verdict-safe = A safe move
verdict-certain-mine = The numbers showed that this was a mine
verdict-wrong-flag = A wrong flag led you into a mine
verdict-needless = You did not have to guess here
verdict-forced = A forced guess
verdict-forced-fatal = A forced guess: no cell was safe
verdict-coin = A forced 50/50: nothing you could do
verdict-unknown = Too tangled to judge
result-won = won
result-lost = lost
result-unfinished = unfinished
result-forced = lost to a forced guess
result-mistake = lost to a mistake
result-practice = { $result } (practice)
result-daily = { $result } (daily board)
review-safe-moves = { $safe } of { $moves } moves were certainly safe.
review-no-moves = There is no move to judge.
review-autopilot = The autopilot's moves are not counted.
review-spared = { $count ->
        [one] One forced guess, which could not lose, is
       *[other] { $count } forced guesses, which could not lose, are
    } not counted.
review-line = Row { $row }, column { $col }: { $verdict } (risk { $risk })
clicks-fewest = Fewest clicks: { $count }
clicks-at-most = Fewest clicks: at most { $count }
clicks-zinis = ZiNi { $zini } · Human ZiNi { $human }
clicks-lost-of = Clicks: { $count }, lost: { $lost }
clicks-hindsight = This is hindsight: the best route knows where the mines are.
clicks-bound = The board is too large to search in full, so a shorter route may exist.
clicks-no-board = The game ended before its mines were laid.
clicks-too-many = On a board of this size, losses are worked out for games of up to { $most } clicks.
click-open = open ({ $row }, { $col })
click-mark = mark ({ $row }, { $col })
click-chord = chord ({ $row }, { $col })
click-best = A best click
click-lost = { $count ->
        [one] 1 click lost
       *[other] { $count } clicks lost
    }
click-fatal = This click hit a mine
click-futile = It changed nothing.
click-undone = It was undone.
click-made = Played: { $click }.
click-better = Best in hindsight: { $click }.
click-left = Fewest clicks from here: { $count }.
clicks-working = Working out what each click lost…
clicks-figure-made = Clicks
clicks-figure-fewest = Fewest
clicks-figure-lost = Lost
clicks-zinis-explained = ZiNi estimates the fewest clicks by always taking the chord that gains most. Human ZiNi first opens every opening.
clicks-costly = Costly clicks
lost-in-all = { $count } lost in all: { $kinds }.
lost-opening = { $count } by opening
lost-marking = { $count } by marking
lost-chording = { $count } by chording
lost-idle = { $count } to no effect
clicks-none-costly = No click lost anything.
clicks-next-costly = Next costly click
click-of = Click { $number } of { $count }
legend-no-loss = No loss
legend-lost = Lost clicks
route-from-here = Best from here
route-from-start = Play the whole best route
route-finding = Finding the best route…
route-title = The best route, in hindsight
route-title-bound = The best route found, in hindsight
route-click = { $number }: { $click }
route-close = Back to the review
history-empty = No finished games yet
seconds = { $seconds } s
detail-risk = That move had a risk of { $risk }.
detail-strict = In strict play a needless guess always loses.
detail-safe-cells = { $count ->
        [one] One cell was
       *[other] { $count } cells were
    } certainly safe.
detail-unavoidable = Nothing could ever have resolved this 50/50.
detail-best = It was the best guess.
detail-as-safe = The best guess had the same risk.
detail-better = The best guess is outlined in amber, at { $risk }.
detail-better-at = The best guess was row { $row }, column { $col }, at { $risk }.
detail-chances = That wins { $best } of the time, and yours { $own }.
detail-owed = That 50/50 was owed anyway, and its number might have helped.
detail-spared = In a fair game it could not lose.
needed-for-safe-cell = { $means } showed a safe cell.
needed-for-mine = { $means } showed the mine.
needed-for-move = It needed { $means }.
needed-for-easiest = The easiest needed { $means }.
means-one-number = one number
means-pattern = a { $pattern } pattern
means-two-numbers = two numbers
means-three-or-more = three or more numbers
means-counting = the mine count

## The review

review = Review
review-title = Review · { $game }
back = Back
back-to-game = Back to game
export = Export…
export-ron = Replay for this game
export-evf = Replay for other programs
export-mbf = Board only
no-file-dialog = No file dialog
no-file-dialog-detail = Choosing a file needs a desktop portal, such as xdg-desktop-portal-gtk, or zenity. Install one of them and try again.
exported = Exported
exported-to = Saved to { $path }
not-exported = Not exported
not-opened = Not opened
open-file = Open a replay or board…
file-kinds = Replays and boards
star = Keep this replay for good
show-why = Show me why
try-from-here = Try again from here
key-moments = Previous or next moment
race = Race this game
race-none = This game ended at its first click, so there is nothing to race.
race-title = Race the ghost
race-to-beat = The time to beat is { $time }
race-start = Open the marked cell, and the ghost starts with you.
race-level = Level with the ghost
race-ahead = { $gap } ahead
race-behind = { $gap } behind
race-tied = You were level with the ghost.
race-won = You beat the ghost by { $gap }
race-lost = The ghost was { $gap } faster
race-over-pace = The ghost never finished, and you beat its pace by { $gap }.
race-under-pace = The ghost never finished, though its pace was { $gap } faster.
race-was-ahead = You were { $gap } ahead of the ghost.
race-was-behind = You were { $gap } behind the ghost.
race-again = Race again
ghost-won = The ghost finished in { $time }.
ghost-lost = The ghost hit a mine at { $time }; after that you race its pace.
ghost-stopped = The ghost stopped at { $time }; after that you race its pace.
# Starts a replay running.
play = Play
previous-move = Previous move
next-move = Next move
next-mistake = Next mistake
speed = Speed
timeline = Timeline
move-of = Move { $number } of { $count }, after { $time }
review-end = The end of the game
review-judging = Judging the moves…
legend-safe = Safe
legend-forced = Forced guess
legend-needless = Needless guess
legend-mine = Mine
legend-odds = On cells: risk in %
summary = Summary
review-tabs = View
tab-logic = Logic
tab-clicks = Clicks
tab-time = Time
time-thinking = Thinking
time-travel = Travel
time-hints = Hints
time-method = Travel is the time in which the pointer was closing in on the next click. The rest is thinking.
time-no-pointer = This game was played by keys, by touch or in a terminal, so it has no pointer travel.
time-whole-path = Whole path
time-whole-path-detail = The pointer's way through the whole game.
time-path-shown = The whole path is shown. Its length in pixels: { $pixels }.
time-path-hidden = The whole path is hidden.
time-by-need = Thinking for each move
time-slowest = Slowest moves
time-none = No move took any time.
wait-thinking = { $time } thinking
wait-travel = { $time } travel
wait-hint = { $time } on hints
need-guess = Guess
need-unknown = Not judged
summary-accuracy = Accuracy: { $percent }
summary-count = { $safe } of { $moves } moves
summary-safe = were certainly safe.
summary-practise = { $count ->
        [one] Practise this one
       *[other] Practise these { $count }
    }
moments = Moments
moments-none = No guess, and no pause.
moment-pause = Longest pause: { $time }
moment-nothing-safe = No cell was safe.
moment-coin = A 50/50 that nothing could resolve.
moment-best = You chose the best cell.
moment-not-best = Another cell was better.

## Skills

skills = Your skills
skills-about = Found, and the time that it takes you
skills-judging = Looking through your games…
skills-unmet = not met yet
skills-too-few = too few chances
skills-found = Found { $found } of { $chances }.
skills-weakest = Your weakest: { $technique }
skills-slowest = Your slowest: { $technique }
cost-title = { $technique } costs you most
cost-detail = About { $time } in each { $board } game.
cost-method = That is your thinking beyond what a one-number move takes you, over { $moves } moves in { $games } games.
cost-practise = Timed practice
skills-practise = Practise it
skills-empty = Nothing to measure yet
skills-empty-detail = Play a game or solve some puzzles. A skill shows once you have had { $count } chances to use it.

## Practice, as in exercise

puzzles = Puzzles
puzzles-of = Puzzles · { $technique }
puzzles-next = Next puzzle
puzzles-own = This is from one of your games.
puzzles-flags = The flags that it came with are right.
puzzles-cut = The board goes on past the dashed edges.
puzzles-part = You have rows { $top } to { $bottom } and columns { $left } to { $right } of a larger board.
puzzles-all-in-view = All the mines that are left are in view.
puzzles-rating = Your rating
puzzles-estimate = Puzzles are rated from their proofs, so ratings are estimates.
puzzles-rated = { $technique }, rated about { $rating }.
puzzles-unrated = You have seen it before, so your own rating stays.
puzzles-change = Your rating changes by { $change }.
puzzles-sentence = { $words }.
puzzles-week = { $change } this week
puzzles-chart = Your rating lately: from { $first } to { $last }
puzzles-own-count = { $count } from your own games
puzzles-none = No puzzles from your games yet
puzzles-again = Go on with rated puzzles
timed-again = Another round
timed-pace = Each took you { $time } on average.
timed-earlier = Before, it was { $time }.
timed-too-few = That is too few for a pace. Be sure first, and speed will come.
puzzles-title = Puzzle { $number } of { $count }
puzzles-ask = Open a cell that is certainly safe
puzzles-right = Right, that cell is safe
puzzles-mine = No, that cell is a mine
puzzles-risky = No, that cell has a risk of { $risk }
puzzles-done = You found { $solved } of { $count }
puzzles-done-detail = The safe moves that you miss in your games come up here, and those that you miss again come back sooner.

## Progress

learn = Learn
progress = Progress
loading = Loading…
progress-empty-detail = Finish a game on this board to see how you are doing.
stat-games = Games
stat-win-rate = Win rate
stat-streak = Win streak
stat-best-streak = Best streak
stat-best = Best time
stat-median = Median time
stat-dailies = Daily boards: { $won } of { $count } won at the first attempt.
stat-practice = { $count ->
        [one] 1 practice game counts
       *[other] { $count } practice games count
    } only under Games.
stat-forfeits = { $count ->
        [one] 1 game was replaced or took help, and counts
       *[other] { $count } games were replaced or took help, and count
    } as not won.
losses = Losses
losses-forced = Forced guesses: { $count }
losses-mistakes = Mistakes: { $count }
plot-time = Seconds for each win, with the trend
plot-speed = 3BV/s for each win, with the trend
plot-wins = Your wins, from first to latest
plot-point = Win { $number }: { $value }
latest-games = Latest games
games = All games
games-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
games-count-of = { $count } of { $all }
games-empty-detail = Every game that you finish will be listed here.
games-none = No game matches
games-none-detail = Try fewer filters.
games-filter = Filter
games-reset = Reset
games-sort = Sort by
games-ascending = Ascending
games-descending = Descending
games-any-board = All boards
games-any-mode = All modes
games-result = Result
games-any-result = Won or lost
games-won = Won
games-lost = Lost
games-origin = Source
games-any-origin = Any source
games-played-here = Played here
games-imported = Imported
games-starred = Starred
games-no-replay = { $game }, no replay
watch = Review: { $game }

## Sharing

daily = Daily board
daily-ask = Daily board…
daily-detail = Everyone gets the same boards, and they need no guess. Your first attempt is the one that counts.
daily-unplayed = Not played yet
daily-begun = Begun, and not finished
daily-won = Won in { $time }
daily-won-helped = Won in { $time }, with help
daily-lost = Lost after { $time }
daily-streak = { $count ->
        [one] 1 day
       *[other] { $count } days
    } in a row
daily-no-streak = No streak now
daily-longest = Longest streak: { $count }
daily-won-count = { $won } of { $count } won
daily-play = Play
daily-named = { $action }: { $level }
daily-past-detail = You can still play a past day. It shows in the calendar, but does not mend a streak.
daily-today = Today
daily-again = Again
daily-late = { $result } (late)
daily-level = { $level }: { $result }
daily-shared = { app-name }, daily board of { $date }
daily-of = Daily board of { $date }
daily-copy = Copy results
daily-copy-short = Copy result
daily-next = Next level
daily-won-streak = { $count ->
        [one] That begins a streak.
       *[other] That makes { $count } days in a row.
    }
daily-won-late = A past day adds to no streak.
daily-won-no-streak = A win with help adds to no streak.
daily-not-first = Only your first attempt counts.
calendar = Calendar
calendar-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
calendar-weekday = { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
# The day that a week begins on, from 1 for Monday to 7 for Sunday.
calendar-first-weekday = 1
calendar-previous = Previous month
calendar-next = Next month
share = Copy or paste a board
share-ask = Copy or paste a board…
share-this = This board
share-detail = Anyone who pastes its code gets the same mines and the same start.
share-unlaid = The mines are laid at the first click. Until then there is nothing to copy.
share-discloses = The code gives the mines away, so this game will become practice.
copy-code = Copy the code
copy-link = Copy a Llamasweeper link
code-copied = Copied
share-other = Another board
share-other-detail = Paste a code, a link, a board or a position, or type a code.
code = Code

## The board's view, touch, and what a screen reader says

fit = Fit to window
minimap = Map of the board
tap-flags = Tap to flag
said-mine = A mine.
said-opened = { $count ->
        [one] 1 cell opened.
       *[other] { $count } cells opened.
    }
said-marked = Now { $shows }. Mines left: { $left }.
said-flagged = Flags set: { $count }. Mines left: { $left }.
said-undone = Move undone.
said-neighbour = { $direction ->
        [up-left] Up left
        [up] Up
        [up-right] Up right
        [left] Left
        [right] Right
        [down-left] Down left
        [down] Down
       *[down-right] Down right
    }: { $shows }.
said-status = Mines left: { $left }. Safe cells open: { $opened } of { $safe }. Time: { $time }.

## Autoplay

help-autoplay = Play many games as the hint advises, and print the win rate
help-games = How many games to play
help-autoplay-start = The cell that is opened first; by default at or near a corner, which wins most on the three levels
help-threads = How many games to play at once; by default one on each core
autoplay-score = Won { $wins } of { $games } games: { $rate }% (95% interval { $low }% to { $high }%)

## Backups, merges and the history

help-backup = Save all your games and progress in one zip file
help-backup-file = The file to write. Use “import” to restore it or merge it on another computer
help-import-restore = Undo taking back the import with this number
backup-not-zip = a backup’s name must end in .zip
backup-saved = Backup saved to { $file }
backup-foreign = This zip file isn’t a Minesweeper backup. If it holds recordings, unpack it and import the folder.
backup-damaged = This zip file is damaged or encrypted, so nothing was taken from it.
backup-oversized = This zip file would unpack to over { $limit } GiB or over 100 times its own size, which is too large for a backup.
merge-done = Daily boards, lessons, stars and puzzles were merged too.
merge-damaged = This file is damaged. The part that could be read was merged.
merge-newer = This file is from a newer release of Minesweeper. Update the game and import it again.
import-corrected = { $count ->
        [one] The mode of { $count } game was corrected.
       *[other] The modes of { $count } games were corrected.
    }
import-cleared = { $count ->
        [one] { $count } win isn’t in your best times because you cleared its table. You can undo that in Scores.
       *[other] { $count } wins aren’t in your best times because you cleared their table. You can undo that in Scores.
    }
import-also-known = { $count } also in an earlier import
imports-taken-back = Taken back
store-no-replay = This game’s replay wasn’t kept.
notice-rebuilt = { $file } was damaged, so your best times were rebuilt from your games. A copy is kept as { $copy }.
unfinished-more = Show more
clear-undo = Restore cleared times
warn-rebuilt = Your best times were rebuilt from your games.
help-only-me = Keep every name except those given with --me out of your records
merge-inner = This is a Minesweeper data folder. To merge it, import this folder by itself.
backup = Back up and merge
backup-ask = Back up and merge…
backup-detail = A backup is one zip file with all your games, replays and progress.
backup-save = Save a backup…
backup-merge-detail = Merging adds the games and progress from a backup or another computer to yours. None of your games are lost, and none are added twice.
backup-merge = Merge a backup…
backup-merge-folder = Merge a data folder…
backup-saving = Saving the backup…
backup-merging = Merging…
merge-question = Add the games and progress from { $path } to yours? They’ll count as your own, and you can’t undo this.
merge-confirm = Merge
import-question = Import the recordings in { $path }?
import-confirm = Import
import-restore = Restore
imports-counted-detail = Switch on every spelling of your name.
