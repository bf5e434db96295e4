title = Categories
reminder =
    Find a word with that initial for each column. The first to finish calls “stop”.
    Same word: 5 points. Different word: 10. Only word in the column: 20.
goal = Be quick to find words that nobody else thinks of.
setup =
    Each player gets a sheet, and keeps it hidden.{ $blank ->
        [0] { "" }
       *[other] { " " }Where a dotted line heads a column, agree on a topic and write it there.
    }
rule-round =
    Take turns to go silently through the alphabet until a neighbour says “stop”. Write the letter under A–Z; if you
    have had it before, pick again. All at the same time, look for a word that begins with it for each column. Whoever
    fills the row calls “stop”; the others may only finish a word that they have begun. If everyone is stuck, agree to
    stop.
    .title = A round
rule-score =
    Read out your words; if in doubt, decide together whether one counts. A word scores 5 if several players have it,
    and otherwise 10. If it is the only valid one in the column, it scores 20. A missing or invalid word scores 0.
    Write the points beside the word, and their sum at the end of the row. After the last round the highest total
    wins; equal totals share the win.
    .title = Scoring
column-letter = Letter
column-given-1 = City
column-given-2 = Country
column-given-3 = River
column-given-4 = First name
column-given-5 = Animal
column-given-6 = Job
column-given-7 = Plant
column-points = Points for the round
param-given = Given columns
param-blank = Free columns
