title = Skat
reminder =
    Value = base × factor. The declarer scores it
    for a win, and loses twice as much for a loss.
goal =
    As declarer, take at least 61 of the 120 card points; in Null, take no trick. An ace counts 11, a ten 10, a king
    4, a queen 3 and a jack 2.
rule-value =
    The highest trumps are the jacks: clubs, spades, hearts, diamonds. Except in Grand, the ace, ten, king, queen,
    nine, eight and seven of the trump suit follow. From the jack of clubs down, count how many you hold (with) or
    lack (without) in an unbroken run, including the skat. These matadors plus 1 make the factor.

    Add 1 each for Hand (the skat is not picked up), Schneider (the losers have at most 30 card points) and Schwarz
    (they have no trick). Only in Hand may you announce Schneider, Schwarz or Ouvert (Schwarz with your cards face
    up). Each announcement adds 1 more and includes those before it, and you lose unless you make it good. So clubs
    Hand with 2 is worth 12 × 4 = 48.
    .title = The value of a game
rule-list =
    Each deal gets a row; if all pass, cross it off. The pawn shows who deals; with four, the dealer sits out. Write
    down the base, the matadors, the factor and the undoubled value, or for Null only its fixed value. Write the
    declarer’s new score in their column, and tick + (won) or − (lost).

    A lost game costs twice its value. Whoever bid more than their game is worth loses it; its value is then the
    lowest multiple of the base that reaches the bid.
    .title = The list
rule-reckoning =
    Carry down your last score. Under it go points: 50 for each game that you won, less 50 for each that you lost.
    Each game that another declarer lost gives you 40 at a table of three, and 30 at a table of four. The highest
    total wins. A tie goes to whoever won more games, and then to whoever lost fewer.
    .title = The reckoning
column-base = Base
column-with = with
column-without = without
column-factor = Factor
column-value = Value
column-score = Score
column-won = won
column-lost = lost
legend-dealer = Dealer
row-score = Last score
row-own = Games won − lost
row-others = Games that others lost
reference-base = Base
reference-factor = Factor
reference-null = Fixed values
label-diamonds = Diamonds
label-hearts = Hearts
label-spades = Spades
label-clubs = Clubs
label-grand = Grand
label-matadors = Matadors
label-game = Game
label-hand = Hand
label-schneider = Schneider
label-schwarz = Schwarz
label-announced = Each announcement
label-null = Null
label-null-hand = Null Hand
label-null-ouvert = Null Ouvert
label-null-ouvert-hand = Null Ouvert Hand
param-games = Deals on the list
